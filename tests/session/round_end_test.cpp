// What a round leaves behind: its report, its best shot, its ghost and the streak.
#include "match/daily.hpp"
#include "match/round_code.hpp"
#include "session/screen_reader.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <algorithm>
#include <numeric>

namespace updraft::test {
namespace {

void wait_for_report(TestSession& played) {
    REQUIRE(eventually([&] {
        played.wait(0.05);
        return played.records().history.back().report.has_value();
    }));
}

TEST_CASE("The last card rates the round and accounts for every throw and replays the best shot") {
    const Scratch home;
    const auto valley = load_world("valley");
    TestSession played(home, valley);
    played.run(match::StartMatch{&match::golf(), 6});
    played.play(2);
    played.run(match::LeaveMatch());
    played.resume_latest();
    played.play();
    wait_for_report(played);
    const match::PastRound round = TestSession(home).records().history.at(0);
    const match::RoundReport& report = round.report.value();
    const double throws = 10 + round.result.standing;
    CHECK(report.planned_throws == within(1.5, 9.5));
    CHECK(std::reduce(report.gains.begin(), report.gains.end()) == Approx(report.planned_throws - throws));
    CHECK(report.best.throws > report.worst.throws);

    played.run(game::Press::Next);
    CHECK_THAT(ScreenReader(played.session).words,
               mentions("would be rated " + std::to_string(round.rating.value())) && mentions("Drives: "));
    click(played, {"Replay it"});
    const glm::dvec2 end_m = played.session.snapshot().replay.value().flight->samples.back().state.position_m;
    CHECK(std::ranges::any_of(played.match()->rulings(), [&](const match::Ruling& ruling) {
        return ruling.stage == report.best.stage && glm::distance(ruling.place_m, end_m) < 0.6;
    }));
    played.run(game::Press::Next);
    click(played, {"Share it"});

    const Scratch friends;
    TestSession other(friends, valley);
    for (const std::string& link : {played.session.take_requests().copy.value().text, report.best_link}) {
        other.run(session::OpenLink{link});
        CHECK(glm::dvec2(other.session.snapshot().replay.value().flight->samples.back().state.position_m) ==
              end_m);
    }
}

TEST_CASE("A round's rating follows the real scores") {
    const std::vector<Hole> holes(18, {.line_m = {{0, 0}, {0, 100}}});
    CHECK(match::rating_of_score(holes, 18 * (1.85 + 1.16)) == within(2, 975));
    CHECK(match::rating_of_score(holes, 54) - match::rating_of_score(holes, 55) == within(0.5, 10));
}

TEST_CASE("A ghost is seen to make each of its own flights, also in a game that is resumed") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(match::StartMatch{&match::golf()});
    played.play();
    std::vector<glm::dvec3> ends_m;
    for (const lab::KeptThrow& kept : played.throws())
        ends_m.push_back(kept.flight->samples.back().state.position_m);
    const std::string score = match::golf().standing_words(played.match()->standing(0), Units::Metric);
    played.run(match::LeaveMatch());
    played.run(session::OpenLink{played.records().history.at(0).code});
    CHECK_THAT(played.told("to beat"), mentions("The score to beat is " + score));
    CHECK(played.match()->def().is_rated);

    std::vector<glm::dvec3> seen_m;
    for (bool is_resumed = false; !played.session.turns()->is_over(); played.run(game::Press::Next)) {
        const match::TurnController& turns = *played.session.turns();
        if (!turns.ruling()) continue;
        if (turns.ghost() != nullptr) {
            seen_m.push_back(played.throws().back().flight->samples.back().state.position_m);
        } else if (!std::exchange(is_resumed, true)) {
            played.run(match::LeaveMatch());
            played.resume_latest();
            played.run(game::Look{});
        }
    }
    CHECK(seen_m == ends_m);
}

TEST_CASE("A ghost whose throw now ends elsewhere keeps its score and is not shown to make it") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(match::StartMatch{&match::golf()});
    played.play();
    match::SharedRound round = match::shared_round(*played.match(), 0);
    round.def.ghost->throws.front().thrown->release.heading_deg += 40;
    played.run(match::LeaveMatch());
    played.run(session::OpenLink{match::round_code(round)});
    CHECK(played.session.turns()->person() != nullptr);
    CHECK(played.match()->ghost_standing() == played.records().history.at(0).result.standing);
}

TEST_CASE("A long putt gets a cheer and a slow replay and a short one gets neither") {
    const Scratch home;
    TestSession played(home, small_course(), game::Controls::Swing);
    played.run(session::ChangeSetting(&game::Settings::plays_rated, false));
    played.run(match::StartMatch{&match::putting(), GENERATE(0, 17)});
    played.take_advice();
    played.run(game::Press::Next);
    played.run(match::SwingInput{match::SwingInput::Kind::KeyDown, 0});
    played.run(match::SwingInput{match::SwingInput::Kind::KeyUp, match::SwingReader::wind_up_s});
    played.run(game::Press::Next);
    REQUIRE(played.match()->standing(0) == 1);
    const bool is_long = played.match()->def().first_stage > 0;
    CHECK(std::ranges::any_of(played.session.take_events(), [](const session::Event& event) {
              const auto* noise = std::get_if<game::Noise>(&event);
              return noise != nullptr && noise->kind == game::Noise::Kind::Cheer;
          }) == is_long);
    played.wait(2);
    CHECK(played.session.snapshot().replay.has_value() == is_long);
    played.wait(3);
    CHECK_FALSE(played.session.snapshot().replay);
}

TEST_CASE("The streak counts days in a row and outlasts the history") {
    const Scratch home;
    TestSession played(home, small_course());
    for (const char* day : {"2024-02-26", "2024-02-28", "2024-02-29", "2024-03-01"}) {
        played.run(match::StartMatch{&match::golf(), 0, day});
        played.play();
    }
    played.session.services().store.change_records([](match::Records& records) { records.history.clear(); });
    const std::set<int> days = TestSession(home).records().daily_days;
    CHECK(match::streak_on("2024-03-01", days) == 3);
    CHECK(match::streak_on("2024-03-02", days) == 3);
    CHECK(match::streak_on("2024-03-03", days) == 0);
}

} // namespace
} // namespace updraft::test
