#pragma once

#include "analysis/scatter_trial.hpp"

namespace updraft::analysis {

// Tuning uses only the draws below this.
constexpr std::size_t tuning_draws = 24;

// The speed, aim, launch and hyzer that bring the most of the thrower's attempts to rest near the target.
Release tune_release(const ScatterTrial& trial);

} // namespace updraft::analysis
