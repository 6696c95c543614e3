// The computer's players, ghosts, the history, the daily round and the pause.
#include "match/round_code.hpp"
#include "session/test_session.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <filesystem>
#include <string>

namespace updraft::test {
namespace {

using game::Press;

const match::Match& match_in(const TestSession& played) { return played.session.turns()->match(); }

TEST_CASE("A friend plays a finished round's ghost in the same wind and can resume that") {
    const Scratch senders;
    TestSession sender(senders, small_course());
    sender.run(session::ChangeSetting(&game::Settings::names, {"Åsa"}));
    sender.run(match::StartMatch{&match::golf(), 0, "2026-03-14"});
    sender.play();
    const match::PastRound past =
        TestSession(senders, small_course()).session.matches().records().history.at(0);
    CHECK(past.player == "Åsa");
    CHECK(past.tallies == match::golf().tallies(match_in(sender), 0, Units::Metric));
    CHECK(sender.session.matches().records().history.size() == 1);
    CHECK(sender.session.matches().records().bests.empty());

    const Scratch home;
    {
        TestSession other(home, small_course());
        other.run(match::StartMatch{&match::golf()});
        other.press(Press::Next, 3);
        other.run(match::LeaveMatch());
        other.run(session::OpenLink{"Beat this! https://example.org/" + past.code + "."});
        CHECK(match_in(other).air() == match_in(sender).air());
        CHECK(match_in(other).player_name(1) == "Åsa's ghost");
        other.press(Press::Next, 3);
    }
    TestSession played(home, small_course());
    CHECK(played.session.matches().records().unfinished.size() == 2);
    played.resume_latest();
    CHECK_FALSE(match_in(played).score(1, 1));
    played.play();
    CHECK(match_in(played).standing(1) == past.result.standing);

    TestSession elsewhere(home);
    elsewhere.run(session::OpenLink{past.code});
    CHECK_THAT(elsewhere.told("course"), mentions("own course"));
}

TEST_CASE("A computer's player has its own skill and its throws can be skipped") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(
        session::ChangeSetting(&game::Settings::computer_skills, {Skill::Professional, Skill::Beginner}));
    played.run(match::Lineup{1, 2});
    played.run(match::StartMatch{&match::javelin()});
    played.press(Press::Next, 5);
    // With no time passing but for the pause on each ruling, which a flight alone would outlast.
    for (const std::size_t count : {2, 3}) {
        REQUIRE(eventually([&] {
            played.session.update(0);
            return match_in(played).rulings().size() == count;
        }));
        played.wait(0.75);
    }
    CHECK(match_in(played).standing(1) > 1.5 * match_in(played).standing(2));
    CHECK(match_in(played).player_name(2) == "Puffin");
}

TEST_CASE("The pause stops the flight and takes the keys until it is resumed") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(match::StartMatch{&match::javelin()});
    played.press(Press::Next, 2);
    played.wait(0.5);
    const Flight& flight = played.session.game().sandbox().throws().back().flight;
    played.run(session::Shortcut::Menu);
    const double paused_s = flight.time_s();
    played.press(Press::GoToLanding);
    played.press(session::Shortcut::Pause);
    CHECK(flight.time_s() == paused_s);
    played.press(session::Shortcut::Menu);
    CHECK(flight.time_s() == Approx(paused_s + 0.05));
    played.run(match::RestartMatch());
    CHECK(match_in(played).rulings().empty());
}

TEST_CASE("A flyover goes to the basket and any key ends it without being lost") {
    const Scratch home;
    TestSession played(home, small_course());
    const auto eye_m = [&] { return played.draw(0, {320, 180}).camera.eye_m(); };
    played.run(match::StartMatch{&match::golf(), 1});
    const glm::dvec3 on_tee_m = eye_m();
    played.wait(4);
    CHECK(eye_m().z > 10);
    CHECK(glm::distance(glm::dvec2(eye_m()), {60, 50}) < 25);
    played.run(Press::Next);
    CHECK(played.session.stance().phase() == game::Phase::Power);
    CHECK(glm::distance(eye_m(), on_tee_m) < 0.01);
}

TEST_CASE("A game's first frame shows only the throwing arm, and it is already in its place") {
    const Scratch home;
    TestSession played(home, small_course());
    played.draw(0.1);
    played.run(match::StartMatch{&match::golf(), 1});
    const scene::Scene first = played.draw(0);
    REQUIRE(first.meshes.size() == 1);
    CHECK(first.meshes[0].role == scene::Role::Seen);
    CHECK(glm::distance(first.meshes[0].mesh.vertices.back().position,
                        played.draw(1).meshes.at(0).mesh.vertices.back().position) < 0.01);
}

TEST_CASE("The first release's unfinished game resumes as an assisted one") {
    const Scratch home;
    home.write("records.json", contents(UPDRAFT_TEST_DATA "/format-1/records.json"));
    TestSession played(home, small_course(), game::Controls::Swing);
    CHECK(played.session.matches().records().best(match::venue_of(played.session.game().world()),
                                                  &match::javelin(), Skill::Beginner,
                                                  game::Controls::Assisted) == 31.25);
    played.resume_latest();
    CHECK(played.match()->def().controls == game::Controls::Assisted);
    CHECK(played.session.stance().player().place_m == glm::dvec2(1.5, 12));
    CHECK(match_in(played).skill_of(1) == Skill::Professional);
}

TEST_CASE("The file browser lists folders first and only what can be opened") {
    const Scratch home;
    TestSession played(home);
    std::filesystem::create_directories(home.path("files/zoo"));
    for (const char* name : {"files/b.CSV", "files/a.toml", "files/.hidden.csv", "files/film.mp4"})
        home.write(name, "");
    played.run(session::ListFolder{home.path("files")});
    played.run(session::ListFolder{home.path("absent")});
    CHECK_THAT(played.told("absent"), mentions("No such"));
    std::string names;
    for (const auto& entry : played.session.services().folder.entries) names += entry.name + " ";
    CHECK(names == "zoo a.toml b.CSV ");
}

} // namespace
} // namespace updraft::test
