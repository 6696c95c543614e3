// The verdict on one throw.
#pragma once

#include "match/ruled_throw.hpp"

#include <glm/vec2.hpp>

#include <string>
#include <vector>

namespace updraft::match {

enum class Call {
    InPlay,
    Holed,
    TapIn,
    Water,
    OutOfBounds,
    PickedUp,
    Fair,
    FootFault,
    OutOfSector,
    NotTipFirst,
    Missed,
    MissedMandatory
};
inline const std::vector<std::string> call_names{
    "in-play", "holed",      "tap-in",        "water",         "out-of-bounds", "picked-up",
    "fair",    "foot-fault", "out-of-sector", "not-tip-first", "missed",        "missed-mandatory"};

struct Ruling {
    int player = 0;
    int stage = 0;
    Call call = Call::InPlay;
    glm::dvec2 place_m{};             // This is a golfer's next lie, or the mark of a tip.
    double score = 0;                 // The score is in throws with any penalty, metres, or points.
    std::optional<RuledThrow> thrown; // Earlier releases did not keep this.
    std::string fault;                // A challenge says which of its rules was broken.

    bool is_penalty() const {
        return call == Call::Water || call == Call::OutOfBounds || call == Call::MissedMandatory;
    }
    bool ends_stage() const { return call != Call::InPlay && !is_penalty(); }
    // Only the verdict counts, since not every throw can be stored.
    bool operator==(const Ruling& other) const {
        return player == other.player && stage == other.stage && call == other.call &&
               place_m == other.place_m && score == other.score;
    }
};

} // namespace updraft::match
