// A challenge as a match, and what its attempts have come to.
#pragma once

#include "formats/units.hpp"
#include "match/challenges/challenge.hpp"
#include "match/match.hpp"

namespace updraft::match {

// Everyone gets the same gusts, so that their medals compare.
MatchDef match_for(const std::shared_ptr<const Challenge>& challenge);

// Returns nothing if the attempt broke a rule. Throws that are holed count as soon as they drop.
std::optional<double> result_of_attempt(const Match& match, int attempt);
// Returns words such as "2.4 m away" or "3 in a row".
std::string result_words(const Challenge& challenge, double result, Units units);
// Returns what a medal needs, in words such as "within 3 m".
std::string mark_words(const Challenge& challenge, Medal medal, Units units);

} // namespace updraft::match
