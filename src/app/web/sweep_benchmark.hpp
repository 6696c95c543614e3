#pragma once

#include <updraft/jobs.hpp>

namespace updraft::app {

// Flies the sweeps of scripts/benchmark in a job, and prints a line of JSON for each.
void start_sweep_benchmark(JobSystem& jobs);

} // namespace updraft::app
