#include "session/test_session.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <utility>

namespace updraft::test {
namespace {

using game::Press;

void throw_and_go_on(TestSession& played) { played.press(Press::Next, 4); }

TEST_CASE("After going out a player may go back to the last lie, even in a resumed game") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(match::StartMatch{&match::golf(), 1});
    const glm::dvec2 tee_m = played.session.turns()->turn().from_m;
    CHECK_FALSE(played.session.turns()->has_choice_of_lie());
    for (const auto& [name, value] :
         {std::pair{"heading", 85.0}, {"hyzer", 0.0}, {"speed", 25.0}, {"launch", 10.0}})
        played.run(game::SetParameter{&parameter(name), value});
    played.play(1);
    REQUIRE(played.match()->rulings().back().call == match::Call::OutOfBounds);
    const glm::dvec2 relief_m = played.match()->rulings().back().place_m;
    REQUIRE(relief_m != tee_m);
    played.run(Press::Next);
    if (GENERATE(false, true)) {
        played.run(match::LeaveMatch());
        played.resume_latest();
    }
    for (const glm::dvec2& lie_m : {tee_m, relief_m, tee_m}) {
        played.run(Press::GoToLanding);
        CHECK(played.session.stance().next_throw().from_m == lie_m);
    }
    played.play(1);
    CHECK(played.session.turns()->played()->thrown.from_m == tee_m);
    CHECK(played.match()->score_so_far(0, 1) >= 3);
}

TEST_CASE("A change of grip changes the spin") {
    const Scratch home;
    TestSession played(home);
    const double backhand_rpm = played.session.stance().next_throw().release.spin_rpm;
    played.run(game::SetStyle{Style::RightForehand});
    CHECK(played.session.stance().next_throw().release.spin_rpm == within(1, backhand_rpm * 0.31 / 0.49));
    played.run(game::SetStyle{Style::LeftBackhand});
    CHECK(played.session.stance().next_throw().release.spin_rpm == within(1, backhand_rpm));
}

TEST_CASE("In a match the spin follows a typed speed") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(match::StartMatch{&match::golf(), 1});
    played.run(game::SetParameter{&parameter("speed"), 12});
    const Throw setup = played.session.stance().next_throw();
    CHECK(setup.release.spin_rpm == within(10, setup.body->usual_spin_rpm(12, setup.release.style)));
}

TEST_CASE("A match caps the speed and locks what would make it easy") {
    const Scratch home;
    TestSession played(home, small_course());
    session::Session& session = played.session;
    played.run(game::PutBody{"putter", with_mass(*load_body("putter"), 0.1)});
    played.wait(0.05);
    played.press(session::Shortcut::Play);
    REQUIRE(session.turns());
    const game::Stance& game = session.stance();
    CHECK(game.bag().entries().front().body->mass().mass_kg == 0.175);

    const Air air = game.next_throw().air;
    for (const auto& [name, value] : {std::pair{"speed", 40.0}, {"wind", 0.0}, {"height", 9.0}})
        played.run(game::SetParameter{&parameter(name), value});
    played.run(game::SelectBody{"spear"});
    played.run(lab::FindThrow{glm::dvec2(0, 20)});
    played.press(Press::Back);
    for (const game::Control control : {game::Control::Rise, game::Control::Forward})
        played.run(game::Hold{control, true});
    played.wait(1);
    played.press(Press::Next);
    CHECK(game.next_throw().from_m == glm::dvec2(0));
    CHECK(game.next_throw().air == air);
    CHECK(game.next_throw().release.speed_mps == 25.5);
    CHECK(game.next_throw().release.height_m == 2.2);
    CHECK(game.in_hand().id == "midrange");
    CHECK_FALSE(session.lab().advisor.cloud());
    CHECK_FALSE(session.lab().advisor.finding());

    played.press(Press::Next, 2);
    CHECK(game.sandbox().throws().back().flight.setup().release.speed_mps != 25.5);
    played.press(Press::Again);
    CHECK(game.sandbox().throws().size() == 1);

    played.run(match::LeaveMatch());
    played.run(game::SelectBody{"putter"});
    played.wait(0.05);
    CHECK(session.stance().in_hand().body->mass().mass_kg == 0.1);
}

TEST_CASE("Presses that share a frame play a match as they would one by one") {
    const auto rulings_after_twelve_presses = [](int presses_per_frame) {
        const Scratch home;
        TestSession played(home, small_course());
        played.run(match::StartMatch{&match::javelin()});
        for (int press = 1; press <= 12; ++press) {
            played.session.send(Press::Next);
            if (press % presses_per_frame == 0) played.session.update(0);
        }
        return played.session.turns()->match().rulings();
    };
    const auto one_by_one = rulings_after_twelve_presses(1);
    CHECK(one_by_one.size() == 3);
    CHECK(rulings_after_twelve_presses(GENERATE(3, 12)) == one_by_one);
}

TEST_CASE("A round in progress and then a best survive restarts") {
    const Scratch home;
    const auto world = small_course();
    match::Turn turn;
    {
        TestSession first(home, world);
        first.run(match::StartMatch{&match::javelin()});
        throw_and_go_on(first);
        throw_and_go_on(first);
        turn = first.session.turns()->turn();
    }
    {
        TestSession second(home, world);
        CHECK(second.session.matches().records().unfinished.at(0).next_stage() == 2);
        second.resume_latest();
        CHECK(turn.stage == 2);
        CHECK(second.session.turns()->turn().stage == 2);
        for (int attempt = 0; attempt < 4; ++attempt) throw_and_go_on(second);
        CHECK(second.session.turns()->is_over());
    }
    const match::Records records = TestSession(home, world).session.matches().records();
    CHECK(records.bests.at(0).standing == within(10, 42));
    CHECK(records.unfinished.empty());
}

TEST_CASE("After a match the player has the hand of the settings and any body that was edited meanwhile") {
    const Scratch home;
    TestSession played(home, small_course());
    session::Session& session = played.session;
    played.run(session::OpenFile{home.write("mine.toml", golf_disc_file)});
    played.run(match::Lineup{1, 1});
    played.run(match::StartMatch{&match::golf()});
    played.run(session::ChangeSetting(&game::Settings::left_handed, true));
    home.write("mine.toml", replaced(golf_disc_file, "speed = 25", "speed = 19.5"));
    played.wait(1);
    played.press(Press::Next, 4);
    REQUIRE(session.turns()->person() == nullptr);

    played.run(match::LeaveMatch());
    CHECK(session.stance().in_hand().release.style == Style::LeftBackhand);
    played.wait(1);
    CHECK(session.stance().in_hand().release.speed_mps == 19.5);
}

} // namespace

} // namespace updraft::test
