// A finished game as a short code, with which a friend plays the same course and wind against its ghost.
#pragma once

#include "match/match.hpp"

#include <string>
#include <string_view>

namespace updraft::match {

struct SharedRound {
    MatchDef def;       // For one person and the ghost.
    std::string world;  // A shipped name. Empty if the world or its course is the sender's own.
    std::string course; // A shipped name. Empty for the world's own.
    std::string layout; // As `layout_of` gives it.
};

// A checksum of where the holes, the fields, the hazards and the trees are, and of the mean wind.
std::string layout_of(const World& world);

SharedRound shared_round(const Match& match, int player);

// What follows the address of the game's page. Both throw InputError. A code is not trusted.
std::string round_code(const SharedRound& round);
SharedRound read_round_code(std::string_view code);

} // namespace updraft::match
