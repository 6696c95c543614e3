// The rivals' rounds, which the computer plays by the game's own rules.
#pragma once

#include "match/match.hpp"

#include <updraft/jobs.hpp>
#include <updraft/progress.hpp>

#include <vector>

namespace updraft::match {

// Plays the first rival who has no score in this event, and returns their throws on each hole. They have the
// event's wind, with gusts of their own. After a stop, the answer means nothing.
std::vector<int> play_next_rival(JobSystem& jobs, const Match& event, const ProgressMonitor& monitor = {});

} // namespace updraft::match
