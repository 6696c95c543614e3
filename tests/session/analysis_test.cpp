#include "formats/quantity.hpp"
#include "lab/lab.hpp"
#include "session/test_session.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

namespace updraft::test {
namespace {

using Topic = lab::Analyse::Topic;

lab::Analyse question_on(Topic topic) {
    return {topic, {.speed_mps = 23, .spin_rpm = 950, .launch_deg = 10}, load_body("driver")};
}

lab::Analysis answer_to(TestSession& played, const lab::Analyse& question) {
    played.run(question);
    REQUIRE(eventually([&] {
        played.session.update(0);
        return !played.session.lab().analyser.progress();
    }));
    return played.session.lab().analyser.answer().value();
}

TEST_CASE("The lab ranks the bag for a hole, and each row's throw is from its tee") {
    const Scratch home;
    TestSession played(home, small_course());
    lab::Analyse question = question_on(Topic::Choose);
    question.hole = 1;
    const lab::Analysis answer = answer_to(played, question);
    REQUIRE(answer.throws.size() == shipped_bag().size());
    CHECK(answer.report.value().table.at(1).at(0) == answer.throws[0].body->def().name);
    CHECK(answer.throws[0].from_m == small_course()->def().course.holes[1].tee_m());
}

TEST_CASE("The lab fits a disc to an import, and says what it needs without one") {
    const Scratch home;
    TestSession played(home);
    CHECK_THAT(answer_to(played, question_on(Topic::Fit)).fault, mentions("landed_east_m"));
    played.run(session::OpenFile{home.write("field.csv", measured_sheet("10/5/-2/2"))});
    const lab::Analysis answer = answer_to(played, question_on(Topic::Fit));
    REQUIRE(answer.fitted);
    CHECK(answer.fitted->def().name == "Driver (fitted)");
    // The bag keeps a disc by its source.
    CHECK(load_body(answer.fitted->def().source)->disc()->numbers.value().turn == within(0.05, -2));
}

TEST_CASE("A stopped question gives no answer, and a game locks the questions") {
    const Scratch home;
    TestSession played(home, small_course());
    played.session.send(question_on(Topic::Choose));
    played.run(lab::StopAnalysis());
    CHECK(!played.session.lab().analyser.progress());
    CHECK(answer_to(played, question_on(Topic::Chart)).topic == Topic::Chart);
    played.run(match::StartMatch{match::modes().front()});
    played.run(question_on(Topic::Gains));
    CHECK(!played.session.lab().analyser.progress());
}

TEST_CASE("The game's solver holes out under a ceiling") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(lab::SearchRules{.ceiling_m = 3.5});
    played.run(lab::FindThrow{small_course()->def().course.holes[0].basket_m()});
    REQUIRE_THAT(played.told("Found"), mentions("into the basket"));
    const FlightResult result = fly(played.session.game().next_throw());
    CHECK(result.outcome == Outcome::Holed);
    CHECK(result.apex_m < 3.5);
}

TEST_CASE("The lab's questions start from each style's own typical throw, and Choose from its hardest") {
    const Scratch home;
    TestSession played(home);
    played.run(session::OpenFile{UPDRAFT_TEST_DATA "/both_arms.csv"});
    const lab::Lab& lab = played.session.lab();
    const auto mph = [&](Topic topic, Style style) {
        return lab::players_release(topic, style, lab, {}).speed_mps / mps_per_mph;
    };
    CHECK(lab::usual_style(lab, {}) == Style::RightBackhand);
    CHECK(mph(Topic::Chart, Style::RightBackhand) == within(0.01, 55.87));
    CHECK(mph(Topic::Chart, Style::RightForehand) == within(0.01, 47.91));
    CHECK(mph(Topic::Gains, Style::RightForehand) == within(0.01, 47.91));
    CHECK(mph(Topic::Choose, Style::RightForehand) == within(0.01, 50.73));
    CHECK(lab::players_release(Topic::Gains, Style::RightForehand, lab, {}).spin_rpm == within(0.1, 733.9));

    lab::Analyse question = question_on(Topic::Choose);
    question.release.style = Style::LeftBackhand;
    CHECK_THAT(answer_to(played, question).report.value().findings.at(0), mentions("the amateur's scatter"));
}

TEST_CASE("The game's farthest throw and its heat map go by the heading") {
    const Scratch home;
    TestSession played(home);
    played.run(game::SetParameter{&parameter("wind"), 9});
    played.run(lab::FindThrow{});
    REQUIRE_FALSE(played.told("Found").empty());
    const Throw found = played.session.game().next_throw();
    const double north_m = fly(found).carry.value().north_m;
    CHECK(north_m > 50);

    Volley volley;
    const lab::HeatMap map =
        lab::fly_heat_map(volley, found, {&parameter("launch"), &parameter("hyzer")}, nullptr);
    CHECK(std::ranges::max(map.distances_m) == within(15, north_m));
}

} // namespace
} // namespace updraft::test
