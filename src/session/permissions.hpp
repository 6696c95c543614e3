// The one place that decides what a scored game or the editor locks.
#pragma once

#include "lab/lab_controller.hpp"
#include "session/commands.hpp"

namespace updraft::session {

struct EditorState {
    bool is_open;
    bool is_rebuilding; // The game's world lacks its latest edits.
};

struct Permission {
    enum class Verdict {
        Granted,
        Ignored,   // A key that does nothing just now.
        Refused,   // The player is told why.
        Postponed, // Until the match is over, or the edited world is built.
    };

    Verdict verdict;
    game::Message reason; // Of a refusal.
};

Permission permission_for(const Command& command, Sender sender, const game::Game& game,
                          const lab::LabController& lab, const EditorState& editor);

} // namespace updraft::session
