// What each improvement of a release is worth in distance.
#pragma once

#include "analysis/report.hpp"

#include <updraft/jobs.hpp>
#include <updraft/progress.hpp>

namespace updraft::analysis {

struct Gain {
    std::string name;   // Of the parameter that changes.
    std::string change; // In words.
    Throw setup;        // With the launch and the bank that then carry farthest.
    double carry_m = 0;
};

struct Gains {
    Throw given;
    double given_carry_m = 0;
    Gain tuned; // Only the launch and the bank are changed. The others are measured against it.
    std::vector<Gain> changes;
};

// Throws InputError if a change takes the throw out of range, or it never comes down.
Gains find_gains(JobSystem& jobs, const Throw& given, const ProgressMonitor& monitor);
Report report_of(const Gains& gains, Units units);

} // namespace updraft::analysis
