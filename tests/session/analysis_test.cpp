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

Thrower thrower_in(const TestSession& played) {
    return lab::thrower_in_use(played.session.lab(), played.session.settings());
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

TEST_CASE("The lab's questions are for the imported arms, which can be kept") {
    const Scratch home;
    const auto mph = [](const TestSession& played, Style style) {
        return thrower_in(played).release(style).speed_mps / mps_per_mph;
    };
    Thrower kept;
    {
        TestSession played(home);
        played.run(session::OpenFile{UPDRAFT_TEST_DATA "/both_arms.csv"});
        CHECK(lab::usual_style(played.session.lab(), {}) == Style::RightBackhand);
        CHECK(mph(played, Style::RightBackhand) == within(0.01, 55.87));
        CHECK(mph(played, Style::RightForehand) == within(0.01, 47.91));
        CHECK_THAT(answer_to(played, question_on(Topic::Choose)).report.value().findings.at(0),
                   mentions("backhand 25.0 m/s and forehand 21.4 m/s") && mentions("wind of 4.0 m/s"));
        kept = thrower_in(played);
        played.run(session::KeepThrower{kept});
        played.session.finish();
    }
    CHECK(thrower_in(TestSession(home)) == kept);
}

TEST_CASE("A thrower's file opens in the game, and outlasts another window's change") {
    const Scratch home;
    TestSession first(home);
    TestSession second(home);
    first.run(session::OpenFile{home.write("me.toml", "kind = 'thrower'\nrating = 880\nhand = 'left'\n")});
    first.session.finish();
    second.run(session::ChangeSetting(&game::Settings::volume, 0.1));
    second.session.finish();
    const Thrower thrower = thrower_in(TestSession(home));
    CHECK(thrower.rating == 880);
    CHECK(thrower.is_left_handed);
}

TEST_CASE("Throws that are opened in the thrower's dialog are saved at once") {
    const Scratch home;
    {
        TestSession played(home);
        played.session.services().form.open_thrower();
        played.run(session::OpenFile{UPDRAFT_TEST_DATA "/both_arms.csv"});
        played.session.finish();
    }
    CHECK(thrower_in(TestSession(home)).release(Style::RightForehand).speed_mps / mps_per_mph ==
          within(0.01, 47.91));
}

TEST_CASE("The game saves a book as soon as it is made") {
    const Scratch home;
    TestSession played(home, small_course());
    lab::Analyse question = question_on(Topic::Book);
    question.hole = 0;
    CHECK(answer_to(played, question).report.value().table.size() == 2);
    CHECK_THAT(played.told("caddie-book"), mentions(".html"));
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
