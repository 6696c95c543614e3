// The one queue of commands.
#include "session/test_session.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

namespace updraft::test {
namespace {

using game::Press;

TEST_CASE("A command changes nothing until the next update") {
    const Scratch home;
    TestSession played(home);
    played.session.send(Press::Next);
    played.draw(1, {320, 180});
    CHECK(played.session.stance().phase() == game::Phase::Walk);
    played.session.update(0);
    CHECK(played.session.stance().phase() == game::Phase::Aim);
}

TEST_CASE("What a command sends runs before the commands behind it") {
    const Scratch home;
    TestSession played(home, small_course());
    played.session.send(session::Shortcut::Play);
    played.run(game::SetParameter{&parameter("speed"), 7});
    CHECK(played.session.stance().in_hand().id == "midrange");
    CHECK(played.session.stance().in_hand().release.speed_mps == 7);
}

TEST_CASE("A camera that is chosen as a replay closes is the one that stays") {
    const Scratch home;
    TestSession played(home);
    played.press(Press::Next, 3);
    played.run(session::Shortcut::Pause);
    REQUIRE(played.session.snapshot().replay);
    played.run(game::CameraMode::Overhead);
    CHECK_FALSE(played.session.snapshot().replay);
    CHECK(played.session.game().camera() == game::CameraMode::Overhead);
}

TEST_CASE("A body cannot be opened during a match") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(match::StartMatch{&match::golf()});
    played.run(session::OpenFile{home.write("mine.toml", golf_disc_file)});
    CHECK_THAT(played.told("first"), mentions("Leave the game from the menu first"));
    CHECK(played.session.stance().in_hand().id == "midrange");
}

} // namespace
} // namespace updraft::test
