#pragma once

#include "session/test_session.hpp"
#include "support/catch.hpp"

namespace updraft::test {

struct EditingSession : TestSession {
    explicit EditingSession(const Scratch& home, bool is_new = true) : TestSession(home) {
        if (is_new) run(editor::Open{true});
    }

    const CourseDescription& course() const { return session.editor().course(); }

    // Once it has caught up with the edits.
    const World& world() {
        REQUIRE(eventually([&] {
            wait(0.05);
            return !session.services().is_rebuilding();
        }));
        return session.game().world();
    }

    // Throws as suggested until the game is over, and leaves it.
    void play_to_the_end() {
        REQUIRE(eventually([&] {
            press(game::Press::Next);
            return session.turns()->is_over();
        }));
        run(match::LeaveMatch());
    }
};

} // namespace updraft::test
