// What the player can ask of the scored games.
#pragma once

#include "match/match_def.hpp"

#include <string>
#include <variant>

namespace updraft::match {

struct StartMatch {
    const Mode* mode;
    int first_stage = 0;
    std::string day;       // For that day's daily round.
    bool is_trial = false; // As in MatchDef.
};

// The game must be in the ghost's world.
struct PlayGhost {
    MatchDef def;
};

struct ResumeMatch {
    const Mode* mode;
    MatchKind kind = MatchKind::Usual;
};

// The match that is being played, anew.
struct RestartMatch {};

struct LeaveMatch {};

// Who plays the next match.
struct Lineup {
    int people = 1;
    int computers = 0;
};

using Command = std::variant<StartMatch, PlayGhost, ResumeMatch, RestartMatch, LeaveMatch, Lineup>;

} // namespace updraft::match
