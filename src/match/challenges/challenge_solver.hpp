// Finds the best attempt at a challenge, which shows whether its gold can be won.
#pragma once

#include "match/match.hpp"

#include <updraft/jobs.hpp>

namespace updraft::match {

// Plays one attempt of a challenge's match, with the world's cloth in the way. It changes only what a thumb
// can: the body, the grip, the power, the aim and the tilt. The rulings hold the throws.
void solve_attempt(JobSystem& jobs, Match& match, bool is_left_handed = false);

} // namespace updraft::match
