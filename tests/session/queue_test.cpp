// The one queue of commands, and its permission check.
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
    played.session.build_scene({320, 180}, scene::quality_of(scene::QualityLevel::Low), 1);
    CHECK(played.session.game().phase() == game::Phase::Walk);
    played.session.update(0);
    CHECK(played.session.game().phase() == game::Phase::Aim);
}

TEST_CASE("What a command sends runs before the commands behind it") {
    const Scratch home;
    TestSession played(home, small_course());
    played.session.send(session::Shortcut::Play);
    played.run(game::SetParameter{&parameter("speed"), 7});
    CHECK(played.session.game().in_hand().id == "putter");
    CHECK(played.session.game().in_hand().release.speed_mps == 7);
}

TEST_CASE("A camera that is chosen as a replay closes is the one that stays") {
    const Scratch home;
    TestSession played(home);
    played.press(Press::Next, 3);
    played.run(session::Shortcut::Pause);
    REQUIRE(played.session.lab().replay);
    played.run(game::CameraMode::Overhead);
    CHECK_FALSE(played.session.lab().replay);
    CHECK(played.session.game().camera() == game::CameraMode::Overhead);
}

TEST_CASE("A player cannot send what only a match may") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(match::StartMatch{&match::golf()});
    played.run(game::EndMatch());
    CHECK(played.session.game().limits());
    played.run(session::OpenFile{home.write("mine.toml", golf_disc_file)});
    CHECK_THAT(played.told("first"), mentions("Leave the game first"));
    CHECK(played.session.game().in_hand().id == "putter");
}

} // namespace
} // namespace updraft::test
