// The computer's player. It guesses the mean wind, and has a person's limits and scatter.
#pragma once

#include "match/default_throws.hpp"

#include <updraft/volley.hpp>

#include <atomic>
#include <functional>

namespace updraft::match {

// Returns the throw that the computer means to make. After `stop`, the answer means nothing.
Throw plan_throw(JobSystem& jobs, const Match& match, const Turn& turn, const Bodies& bodies,
                 const std::atomic<bool>* stop = nullptr);
// The computer takes every turn that is left. `watch` sees each flight.
void play_out(JobSystem& jobs, Match& match, const std::function<void(const FlightRecord&)>& watch = {});

} // namespace updraft::match
