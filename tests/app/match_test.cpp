#include "app/test_session.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <utility>

namespace updraft::test {
namespace {

using game::Press;

void throw_and_go_on(TestSession& played) { played.press(Press::Next, 4); }

TEST_CASE("A match caps the speed and shortens the preview and locks what would make it easy") {
    const Scratch home;
    TestSession played(home, small_course());
    app::Session& session = played.session;
    const game::Game& game = session.game();
    session.send(game::PutBody{"putter", with_mass(*load_body("putter"), 0.1)});
    played.wait(0.05);
    played.press(Press::Play);
    REQUIRE(session.club().contest);
    CHECK(game.in_hand().body->mass().mass_kg == 0.175);

    const Air air = game.next_throw().air;
    for (const auto& [name, value] : {std::pair{"speed", 40.0}, {"wind", 0.0}, {"height", 9.0}})
        session.send(game::SetParameter{&parameter(name), value});
    session.send(game::SelectBody{"spear"});
    session.ask(game::FindThrow{glm::dvec2(0, 20)});
    played.press(Press::Back);
    for (const game::Control control : {game::Control::Rise, game::Control::Forward})
        session.send(game::Hold{control, true});
    played.wait(1);
    played.press(Press::Next);
    CHECK(game.next_throw().from_m == glm::dvec2(0));
    CHECK(game.next_throw().air == air);
    CHECK(game.next_throw().release.speed_mps == 25.5);
    CHECK(game.next_throw().release.height_m == 2.2);
    CHECK(game.in_hand().id == "putter");
    CHECK_FALSE(session.lab().advisor.cloud());
    CHECK_FALSE(session.lab().advisor.finding());
    CHECK(glm::length(session.preview()->path_m.back()) < 22);

    played.press(Press::Next, 2);
    CHECK(game.sandbox().throws().back().flight.setup().release.speed_mps != 25.5);
    played.press(Press::Again);
    CHECK(game.sandbox().throws().size() == 1);

    session.order(game::LeaveMatch());
    session.send(game::SelectBody{"putter"});
    played.wait(0.05);
    CHECK(game.in_hand().body->mass().mass_kg == 0.1);
}

TEST_CASE("A round in progress and then a best survive restarts") {
    const Scratch home;
    const auto world = small_course();
    sport::Turn turn;
    {
        TestSession first(home, world);
        first.session.order(game::Invitation{sport::Sport::Javelin});
        throw_and_go_on(first);
        throw_and_go_on(first);
        turn = first.session.club().contest->turn();
    }
    {
        TestSession second(home, world);
        second.session.order(game::ResumeMatch{sport::Sport::Javelin});
        CHECK(turn.stage == 2);
        CHECK(second.session.club().contest.value().turn().stage == 2);
        for (int attempt = 0; attempt < 4; ++attempt) throw_and_go_on(second);
        CHECK_FALSE(second.session.club().contest);
    }
    const sport::Records records = TestSession(home, world).session.club().records;
    CHECK(records.bests.at(0).standing == within(10, 42));
    CHECK(records.unfinished.empty());
}

TEST_CASE("After a match the player has the hand of the settings and any body that was edited meanwhile") {
    const Scratch home;
    TestSession played(home, small_course());
    app::Session& session = played.session;
    session.open(home.write("mine.toml", golf_disc_file));
    session.order(game::Lineup{1, 1});
    session.order(game::Invitation{sport::Sport::Golf});
    session.change_settings({.left_handed = true});
    home.write("mine.toml", replaced(golf_disc_file, "speed = 25", "speed = 19.5"));
    played.wait(1);
    played.press(Press::Next, 4);
    REQUIRE(session.club().contest->is_computers_turn());

    session.order(game::LeaveMatch());
    CHECK(session.game().in_hand().release.style == Style::LeftBackhand);
    played.wait(1);
    CHECK(session.game().in_hand().release.speed_mps == 19.5);
}

} // namespace

} // namespace updraft::test
