// The daily round, whose wind and gusts follow from the date.
#pragma once

#include "match/match_def.hpp"

#include <string>

namespace updraft::match {

// Returns the time by the player's own clock, as in "2026-03-14 09:26:53".
std::string local_date_and_time();
std::string today();

MatchDef on_day(MatchDef def, const std::string& day);

} // namespace updraft::match
