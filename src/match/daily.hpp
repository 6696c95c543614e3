// The daily round, whose wind and gusts follow from the date.
#pragma once

#include "match/match_def.hpp"

#include <optional>
#include <set>
#include <string>

namespace updraft::match {

// Returns the time by the player's own clock, as in "2026-03-14 09:26:53".
std::string local_date_and_time();
std::string today();

MatchDef on_day(MatchDef def, const std::string& day);

// Counts the days from 1970 to a date such as "2026-03-14". Returns nothing for any other text.
std::optional<int> day_number(const std::string& day);
// Returns how many days in a row have been played, up to this one, or up to yesterday while this one is open.
int streak_on(const std::string& day, const std::set<int>& played);

} // namespace updraft::match
