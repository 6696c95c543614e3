// The one place that decides what a scored game locks.
#pragma once

#include "lab/lab_controller.hpp"
#include "session/commands.hpp"

namespace updraft::session {

struct Permission {
    enum class Verdict {
        Granted,
        Ignored,   // A key that does nothing just now.
        Refused,   // The player is told why.
        Postponed, // Until the match is over.
    };

    Verdict verdict;
    game::Message reason; // Of a refusal.
};

Permission permission_for(const Command& command, Sender sender, const game::Game& game,
                          const lab::LabController& lab);

} // namespace updraft::session
