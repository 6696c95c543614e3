#include "match/round_report.hpp"
#include "match/scripted_player.hpp"
#include "match/tour/field.hpp"
#include "match/tour/tour.hpp"
#include "support/catch.hpp"
#include "world/bounds.hpp"

#include <updraft/files.hpp>

namespace updraft::test {
namespace {

using match::EventResult;
using match::Tour;

// The rivals have even scores, so an odd one takes its place alone.
EventResult result_in_place(int index, int place) {
    EventResult result{index / match::event_count, index % match::event_count, 2 * place - 1};
    for (int rival = 1; rival <= 11; ++rival) result.field_over_par.push_back(2 * rival);
    return result;
}

Tour tour_with_places(const std::vector<int>& places) {
    std::vector<EventResult> results(places.size());
    for (int index = 0; index < std::ssize(places); ++index)
        results[index] = result_in_place(index, places[index]);
    return Tour(results);
}

TEST_CASE("Places earn discs and a faster arm and promotion") {
    CHECK(match::tour_discs(tour_with_places({}).prize_events()).size() == 3);
    const Tour begun = tour_with_places({8, 9, 4, 5});
    CHECK(begun.prize_events() == std::vector{0, 2, 3});
    CHECK(begun.arm_mps() == 22.5);
    CHECK(begun.next_event() == 4);

    const Tour last = tour_with_places(std::vector(6, 12));
    CHECK(last.season() == 1);
    CHECK(last.division() == 0);
    CHECK(last.arm_mps() == 23);
    CHECK(tour_with_places(std::vector(6, 4)).division() == 1);

    const Tour best = tour_with_places(std::vector(30, 1));
    CHECK(best.division() == 3);
    CHECK(best.arm_mps() == Tour::fastest_arm_mps);
    CHECK(best.standings_of(0).front().score == 7 * 20);
    CHECK(match::tour_discs(best.prize_events()).size() == 9);
    CHECK(match::rival_rating(0, best.division()) <= Thrower::rating_range.max);
}

TEST_CASE("Of two results for one event the better counts and a later season turns the wind") {
    const Tour tour(std::vector{result_in_place(0, 9), result_in_place(0, 2), result_in_place(2, 1)});
    CHECK(tour.next_event() == 1);
    CHECK(tour.results_of(0).front().place() == 2);
    const auto world = load_world("valley", {.course = "valley-open"});
    CHECK(tour.next_match(*world).wind->from_deg == 200);
    CHECK(tour_with_places(std::vector(6, 6)).next_match(*world).wind->from_deg == 335);
}

TEST_CASE("Each event has its own tees and wind and sun on a shipped course") {
    for (const match::TourEvent& event : match::tour_events()) {
        CAPTURE(event.name);
        const auto world = load_world(event.world, event.stage().options);
        const auto usual = load_world(event.world);
        CHECK(world->def().course.name == event.name);
        CHECK(world->def().air != usual->def().air);
        CHECK(world->def().look.sun_elevation_deg != usual->def().look.sun_elevation_deg);
        for (const Hole& hole : world->def().course.holes) {
            CHECK(world->standing_room_m(hole.tee_m(), 1) == hole.tee_m());
            CHECK(is_in_bounds(*world, hole, hole.tee_m()));
        }
    }
}

// One season's place varies by about three, so four players share the field. docs/games.md gives ten seasons.
TEST_CASE("A scripted golfer of middling skill finishes a season in the middle of the field") {
    std::array<std::vector<EventResult>, 4> seasons;
    std::uint32_t seed = 0;
    for (const match::TourEvent& event : match::tour_events()) {
        const auto world = load_world(event.world, event.stage().options);
        const std::uint32_t event_seed = 100 * seed;
        std::vector<std::vector<int>> field;
        for (std::vector<EventResult>& results : seasons) {
            match::MatchDef def = Tour(results).next_match(*world);
            def.seed = event_seed;
            def.tour->field = field;
            match::Match round(def, world);
            while (round.def().tour->field.size() < match::rivals.size())
                round.add_rival(match::play_next_rival(test_jobs(), round));
            field = round.def().tour->field;
            round = ScriptedPlayer(fair_timing_s, middling_judgement, seed++).play(round);
            results.push_back(match::result_of_event(round, ""));
        }
    }
    double mean_place = 0;
    double mean_rating = 0;
    for (const std::vector<EventResult>& results : seasons) {
        mean_place += match::players_placing(Tour(results).standings_of(0)).place / 4.0;
        for (const EventResult& result : results) mean_rating += result.rating / 24.0;
    }
    CHECK(mean_place == within(3, 6.5));
    CHECK(mean_rating == within(40, 880));
}

} // namespace
} // namespace updraft::test
