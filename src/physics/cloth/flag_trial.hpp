// Flies a flag and measures it, for the command line, the validation page and the benchmark.
#pragma once

#include <updraft/cloth.hpp>
#include <updraft/jobs.hpp>

namespace updraft {

struct FlagTrial {
    // The trial sets the flag's place, heading and top: flat, level, downwind, and centred 2 m up.
    ClothDef flag;
    Air air{.gust = 1};
    std::optional<ParticleWind> particles;
    double duration_s = 10;
    int count = 1; // Flags side by side; the first is measured.
};

// All over the second half of the run.
struct FlagReport {
    Cloth last_frame;
    double stretch_p99 = 0;                 // Over the threads and the frames, as a share of their length.
    std::optional<double> drag_coefficient; // On one side's area and the stated wind; nothing in calm air.
    double droop_deg = 0;                   // Of the line from mid-hoist to mid-fly.
    double flutter_hz = 0;                  // The strongest in the fly edge's sideways speed.
    double stepping_s = 0;                  // Wall time of the whole run, less the measuring.
};

// Each flag is one job.
FlagReport run_trial(const FlagTrial& trial, JobSystem& jobs);

} // namespace updraft
