// What the player can ask of the scored games.
#pragma once

#include "match/modes/modes.hpp"

#include <variant>

namespace updraft::match {

struct StartMatch {
    const Mode* mode;
    int first_stage = 0;
};

struct ResumeMatch {
    const Mode* mode;
};

struct LeaveMatch {};

// Who plays the next match.
struct Lineup {
    int people = 1;
    int computers = 0;
};

using Command = std::variant<StartMatch, ResumeMatch, LeaveMatch, Lineup>;

} // namespace updraft::match
