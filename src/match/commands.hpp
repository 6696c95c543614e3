// What the player can ask of the scored games.
#pragma once

#include "match/match_def.hpp"

#include <string>
#include <variant>

namespace updraft::match {

struct StartMatch {
    const Mode* mode;
    int first_stage = 0;
    std::string day;              // If there is a day, the match is that day's daily round.
    bool is_trial = false;        // A trial is of one hole, and leaves no record.
    std::optional<MeanWind> wind; // This replaces the world's wind.
};

// Plays against a finished round, whose world must be open.
struct PlayGhost {
    MatchDef def;
};

// The session first opens the challenge's grounds.
struct PlayChallenge {
    std::shared_ptr<const Challenge> challenge;
};

// Goes on with the tour's next event, or begins it. The session first opens its grounds.
struct PlayTour {};

// The session first opens the match's course, if the game is elsewhere.
struct ResumeMatch {
    std::string id;
};

// Deletes an unfinished match.
struct DeleteMatch {
    std::string id;
};

// Starts another match like the one that is being played, which is kept.
struct RestartMatch {};

struct LeaveMatch {};

// Sets who plays the next match.
struct Lineup {
    int people = 1;
    int computers = 0;
};

using Command = std::variant<StartMatch, PlayGhost, PlayChallenge, PlayTour, ResumeMatch, DeleteMatch,
                             RestartMatch, LeaveMatch, Lineup>;

} // namespace updraft::match
