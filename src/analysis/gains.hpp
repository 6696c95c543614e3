// What each improvement of a release is worth in distance.
#pragma once

#include "analysis/report.hpp"

#include <updraft/jobs.hpp>
#include <updraft/progress.hpp>

namespace updraft::analysis {

struct Gain {
    std::string name;   // This names the parameter that changes.
    std::string change; // This gives the change in words.
    Throw setup;        // The changed throw has the launch and the bank that carry farthest.
    double carry_m = 0; // Every carry here is measured along the heading.
};

// The speed that a thrower loses as the launch rises.
struct SpeedLoss {
    double mps_per_deg = 0;
    double from_launch_deg = 0; // The thrower has the given throw's speed at this launch.
};

struct Gains {
    Throw given;
    SpeedLoss loss;
    double given_carry_m = 0;
    Gain tuned; // Only the launch and the bank are changed. The others are measured against it.
    std::vector<Gain> changes;
};

// Returns the usual loss for the throw's body, measured from the throw's own launch.
SpeedLoss speed_loss_of(const Throw& given);

// Throws InputError if a change takes the throw out of range, or it never comes down.
Gains find_gains(JobSystem& jobs, const Throw& given, const SpeedLoss& loss, const ProgressMonitor& monitor);
Report report_of(const Gains& gains, Units units);

} // namespace updraft::analysis
