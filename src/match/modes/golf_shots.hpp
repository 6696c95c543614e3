// The throws that a disc golfer's turn starts from.
#pragma once

#include "match/mode.hpp"

namespace updraft::match {

constexpr const char* putting_tip =
    "Aim the ring at the chains, and then allow for the wind. A headwind lifts a putt.";

// The distance to the basket, by way of the bends that are still well ahead.
double distance_to_go_m(const Hole& hole, const glm::dvec2& from_m);

// Returns the disc that is most like a putter for a putt, and like a straight midrange for any other throw.
std::size_t plain_disc(const Turn& turn, const Bodies& discs);

// Returns a flat backhand straight at the target, which would go about that far in calm air on level ground.
// It knows nothing of bends, trees, slopes or wind. A putt is a lay-up, too low for the chains.
Release plain_release(const Match& match, const Turn& turn, Throw base);

// A putt allows for the slope and the air of `base`.
Release suggested_putt(const Match& match, const Turn& turn, const Throw& base);

} // namespace updraft::match
