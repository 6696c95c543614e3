// The stack of activities: the one on top alone takes input and Esc.
#include "options/throw_link.hpp"
#include "session/activities/activities.hpp"
#include "session/editing_session.hpp"
#include "session/screen_reader.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

namespace updraft::test {
namespace {

using game::Press;
using session::Escape;
using session::Shortcut;

class Counter final : public session::Activity {
public:
    using Activity::Activity;

    void take(const session::Command& input) override { presses_ += session::is(input, Press::Next) ? 1 : 0; }
    void describe(screens::Screen& screen) override {
        screen.dialog = {"Counter", 300, {screens::Text{std::to_string(presses_) + " presses"}}};
    }

private:
    int presses_ = 0;
};

// Counts how often a frame asks each thing of the activity on top.
struct CallCounter final : session::Activity {
    using Activity::Activity;

    bool is_over() const override {
        ++checks;
        return false;
    }
    scene::Snapshot snapshot(double blend) const override {
        ++snapshots;
        return Activity::snapshot(blend);
    }
    void describe(screens::Screen& /*screen*/) override {}

    mutable int checks = 0;
    mutable int snapshots = 0;
};

bool quits(TestSession& played) {
    played.run(Escape());
    return played.session.take_requests().action == screens::WindowAction::Quit;
}

TEST_CASE("A new activity needs one line to take all input and Esc and to be drawn") {
    const Scratch home;
    TestSession played(home);
    session::Services& services = played.session.services();
    services.stack.push(std::make_unique<Counter>(services));
    played.run(game::Hold{game::Control::Forward, true});
    played.press(Press::Next, 3);
    CHECK(ScreenReader(played.session).words == "3 presses\n");
    CHECK(played.session.game().phase() == game::Phase::Walk);
    CHECK(played.session.game().player().place_m == glm::dvec2(0));
    CHECK(played.session.game().sandbox().time_s() == Approx(0.15));
    CHECK_FALSE(quits(played));
    CHECK_FALSE(ScreenReader(played.session).screen.dialog);
}

TEST_CASE("A quiet frame takes one snapshot and settles twice") {
    const Scratch home;
    TestSession played(home);
    session::Services& services = played.session.services();
    services.stack.push(std::make_unique<CallCounter>(services));
    played.session.update(0.01);
    played.draw(0.01, {320, 180});
    CHECK(services.stack.find<CallCounter>()->snapshots == 1);
    CHECK(services.stack.find<CallCounter>()->checks == 2);
}

TEST_CASE("Esc closes one activity at a time and asks before it quits after a game") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(match::StartMatch{&match::javelin()});
    played.play(1);
    played.run(Shortcut::Pause);
    REQUIRE(played.session.snapshot().replay);
    played.run(Escape());
    CHECK_FALSE(played.session.snapshot().replay);
    CHECK_FALSE(ScreenReader(played.session).screen.menu);
    played.run(Escape());
    click(played, {"Back to the sandbox"});
    CHECK_FALSE(quits(played));
    CHECK(played.told("again") == "Press Esc again to quit");
    CHECK(quits(played));
}

TEST_CASE("A key that is let go under another activity does not stick") {
    const Scratch home;
    TestSession played(home);
    played.press(game::Hold{game::Control::Forward, true});
    played.run(Shortcut::Map);
    played.press(game::Hold{game::Control::Forward, false});
    const glm::dvec2 place_m = played.session.game().player().place_m;
    played.run(Escape());
    played.wait(1);
    CHECK(played.session.game().player().place_m.y == within(0.001, place_m.y));
    CHECK(place_m.y > 0.1);
}

TEST_CASE("A match leaves the sandbox's bag and air as they were") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(game::SetParameter{&parameter("wind"), 7});
    played.run(game::SetParameter{&parameter("speed"), 41});
    const Throw before = played.session.game().next_throw();
    played.run(match::StartMatch{&match::javelin()});
    CHECK(played.session.game().in_hand().id == "driver");
    CHECK(played.session.stance().next_throw().air != before.air);
    played.play(1);
    played.run(match::LeaveMatch());
    CHECK(played.session.stance().next_throw().air == before.air);
    CHECK(played.session.stance().in_hand().release.speed_mps == 41);
}

TEST_CASE("A replay outlasts the map and the wheel and keys that have nothing to do") {
    const Scratch home;
    TestSession played(home);
    played.press(Press::Next, 3);
    for (const session::Command& command : std::vector<session::Command>{
             Shortcut::Pause, Shortcut::Play, game::NudgeSpeed{1}, Shortcut::Map, Escape()})
        played.run(command);
    CHECK(played.session.snapshot().replay);
    CHECK_FALSE(ScreenReader(played.session).screen.dialog);
}

TEST_CASE("A pasted throw takes the place of a dialog") {
    const Scratch home;
    TestSession played(home);
    played.run(Shortcut::CopyLink);
    played.run(Shortcut::Map);
    played.run(session::Paste{played.session.take_requests().copy.value().text});
    played.run(Press::Next);
    CHECK(played.session.game().is_aiming());
    CHECK_FALSE(ScreenReader(played.session).screen.dialog);
}

TEST_CASE("A paste leaves the file browser open") {
    const Scratch home;
    TestSession played(home);
    session::open_file_browser(played.session.services(), screens::FileUse::ClothPicture);
    played.run(session::Paste{"#lesson=air"});
    CHECK(ScreenReader(played.session).screen.dialog);
    CHECK_FALSE(played.session.snapshot().is_lesson);
}

TEST_CASE("Esc ends a flyover as it pauses") {
    const Scratch home;
    TestSession played(home, small_course());
    played.run(match::StartMatch{&match::golf(), 1});
    REQUIRE(played.session.snapshot().flyover);
    played.run(Escape());
    CHECK_FALSE(played.session.snapshot().flyover);
}

TEST_CASE("The editing keys and Ctrl+V are input which an activity may ignore") {
    const Scratch home;
    EditingSession editing(home);
    editing.run(editor::AddHole{{0, 0}, {0, 60}});
    session::Services& services = editing.session.services();
    services.stack.push(std::make_unique<Counter>(services));
    editing.run(editor::Action::Undo);
    editing.run(session::Paste{"#lesson=air"});
    CHECK(editing.course().course.holes.size() == 1);
    editing.run(Escape());
    editing.run(session::Paste{"#lesson=air"});
    CHECK(editing.session.snapshot().is_lesson);
}

TEST_CASE("A throw that is pasted in the editor closes it and can be tried") {
    const Scratch home;
    TestSession played(home, load_world("valley"));
    played.run(Shortcut::CopyLink);
    played.run(editor::Open());
    REQUIRE(played.session.editor().is_open());
    played.run(session::Paste{played.session.take_requests().copy.value().text});
    REQUIRE(played.session.snapshot().replay);
    played.run(Press::Next);
    CHECK_FALSE(played.session.editor().is_open());
    CHECK(ScreenReader(played.session).screen.hints.at(0).meaning == "Power");
}

TEST_CASE("A throw that closes the editor says where the changes are kept") {
    const Scratch home;
    EditingSession editing(home);
    editing.run(editor::AddHole{{0, 0}, {0, 60}});
    editing.run(session::Paste{link_to({.setup = usual_throw("driver"), .world = "flat"})});
    CHECK_THAT(editing.told("kept as a draft"), mentions("not saved"));
    CHECK_FALSE(editing.session.editor().is_open());
}

TEST_CASE("The editor's keys do nothing behind a question") {
    const Scratch home;
    EditingSession editing(home);
    editing.run(editor::AddHole{{0, 0}, {0, 60}});
    click(editing, {"Discard changes"});
    editing.run(editor::Action::Undo);
    click(editing, {"Cancel"});
    CHECK(editing.course().course.holes.size() == 1);
}

TEST_CASE("Deleting the throw that is being replayed closes its replay") {
    const Scratch home;
    TestSession played(home);
    played.press(Press::Next, 3);
    played.run(Shortcut::Pause);
    REQUIRE(played.session.snapshot().replay);
    click(played, {"Lab", "Delete"});
    CHECK_FALSE(played.session.snapshot().replay);
}

} // namespace
} // namespace updraft::test
