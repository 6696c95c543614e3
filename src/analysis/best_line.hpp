// The launch and the hyzer that suit one disc at one arm's speed.
#pragma once

#include <updraft/jobs.hpp>
#include <updraft/throw.hpp>

namespace updraft::analysis {

struct BestLine {
    double launch_deg;
    double hyzer_deg;
    double carry_m;
    double fade_m; // Thrown flat, the disc lands this far to the side that it fades to.
};

// Returns the longest line that lands near the heading, and still does with a few degrees more or less of
// hyzer. It is found on level ground in still air, so the throw's place, its wind and its own two angles do
// not count.
BestLine best_line_of(JobSystem& jobs, const Throw& setup);

} // namespace updraft::analysis
