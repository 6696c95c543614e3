// A player's choices and timing decide their score. docs/games.md gives these figures for every course.
#include "match/scripted_player.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <updraft/files.hpp>

#include <functional>

namespace updraft::test {
namespace {

double mean_over_games(ScriptedPlayer player, match::MatchDef def, const std::shared_ptr<const World>& world,
                       unsigned games, const std::function<double(const match::Match&)>& measure) {
    double total = 0;
    for (def.seed = 0; def.seed < games; ++def.seed) total += measure(player.play(match::Match(def, world)));
    return total / games;
}

TEST_CASE("A scripted golfer who makes no choices scores about bogey and good choices save half a throw") {
    const auto [world_name, course] = GENERATE(table<std::string, std::string>(
        {{"valley", "valley"}, {"downs", "thornwood"}, {"downs", "long-downs"}, {"headland", "headland"}}));
    const auto world = load_world(world_name, {.course = course});
    const auto over_par = [&](const ScriptedPlayer& player) {
        return mean_over_games(player, {}, world, 10, [](const match::Match& played) {
            return played.standing(0) / played.stage_count();
        });
    };
    const double plain = over_par({good_timing_s, {}});
    const double chosen = over_par({good_timing_s, good_judgement});
    CAPTURE(course, plain, chosen);
    CHECK(plain == within(0.35, 1));
    CHECK(chosen < plain - 0.5);
}

TEST_CASE("A scripted golfer must aim a putt and misses more from further and in a wind") {
    static const auto valley = load_world("valley");
    const auto share_made = [](const ScriptedPlayer& player, double wind_mps, int first_putt) {
        const match::MatchDef drill{.mode = &match::putting(), .wind = match::MeanWind{wind_mps, 262}};
        return mean_over_games(player, drill, valley, 20, [&](const match::Match& played) {
            double made = 0;
            for (int putt = first_putt; putt < first_putt + 3; ++putt) made += played.score_so_far(0, putt);
            return made / 3;
        });
    };
    constexpr int from_5_m = 6;
    constexpr int from_10_m = 15;
    const ScriptedPlayer aims(good_timing_s, good_judgement);
    CHECK(share_made({0, {}}, 0, from_10_m) == 0);
    CHECK(share_made(aims, 0, from_5_m) > 0.85);
    CHECK(share_made(aims, 0, from_10_m) == within(0.15, 0.5));
    CHECK(share_made(aims, 8, from_5_m) < 0.7);
    CHECK(share_made(aims, 8, from_10_m) < 0.25);
}

TEST_CASE("The best of six javelins tells good timing from fair") {
    const auto best_m = [](double timing_s) {
        return mean_over_games({timing_s, {}}, {.mode = &match::javelin()}, small_course(), 100,
                               [](const match::Match& played) { return played.standing(0); });
    };
    const double good_m = best_m(good_timing_s);
    const double fair_m = best_m(fair_timing_s);
    CAPTURE(good_m, fair_m);
    CHECK(good_m > fair_m + 1.5);
}

TEST_CASE("A turn starts flat and straight at the basket whatever the bend or the wind") {
    const auto world =
        level_land(Surface::Grass, {.course = {.holes = {{.line_m = {{0, 0}, {0, 35}, {30, 30}}}}}});
    const auto opening = [&](double wind_mps) {
        const match::Match played({.wind = match::MeanWind{wind_mps, 90}}, world);
        Throw setup = match::bare_throw(played, *played.turn(), load_body("midrange"));
        setup.release = played.mode().opening_release(played, *played.turn(), setup);
        return setup;
    };
    CHECK(opening(0).release.heading_deg == 45);
    CHECK(opening(0).release.hyzer_deg == 0);
    CHECK(fly(opening(0)).end.distance_m() == within(3, 42.4));
    CHECK(opening(8).release == opening(0).release);
}

} // namespace
} // namespace updraft::test
