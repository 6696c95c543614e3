#include "analysis/solver_words.hpp"

#include <fmt/core.h>

#include <cmath>

namespace updraft::analysis {

std::string shortfall_text(const Goal& goal, const Solution& best, Units units) {
    if (!best.landing.carry) return "lands";
    if (std::isinf(best.miss_m)) return "comes to rest";
    if (goal.ceiling_m && *goal.ceiling_m < best.setup.release.height_m)
        return "stays under the ceiling, which is lower than the release";
    if (best.over_ceiling_m > 0)
        return fmt::format("stays under the ceiling; the best is {} over it",
                           length_text(best.over_ceiling_m, units, 1));
    if (best.gate_miss_m > 0)
        return fmt::format("passes the gate; the nearest misses it by {}",
                           length_text(best.gate_miss_m, units, 1));
    std::string limits = goal.gate ? " through the gate" : "";
    if (goal.ceiling_m) limits += " under the ceiling";
    if (goal.holes_out)
        return fmt::format("stays in the basket{}; the nearest comes within {} of the chains", limits,
                           length_text(best.miss_m - 1, units, 1));
    return fmt::format("reaches the target{}; the nearest misses by {}", limits,
                       length_text(best.miss_m, units, 1));
}

} // namespace updraft::analysis
