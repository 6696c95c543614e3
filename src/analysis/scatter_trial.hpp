// One disc's throws at a target, with a thrower's errors and in changing gusts.
#pragma once

#include "analysis/disc_choice.hpp"

#include <updraft/volley.hpp>

namespace updraft::analysis {

struct ScatterTrial {
    // `best_release` uses only the draws below this.
    static constexpr std::size_t tuning_draws = 24;

    JobSystem& jobs;
    const ChoiceQuestion& question;
    Throw base; // This is the question's base, with this disc.
    const ProgressMonitor& monitor;

    // Finds the speed, aim, launch and hyzer that bring the most attempts to rest near the target.
    Release best_release() const;
    // Flies attempts at a release until they have all but stopped.
    std::vector<Landing> ends(const Release& meant, std::size_t count, std::size_t first_draw = 0,
                              std::size_t stride = 1) const;

    // Returns a mark's place in the world. A throw with no such mark counts as one that went nowhere.
    glm::dvec2 place_m(const std::optional<FlightMark>& mark) const;
    bool is_penalty(const glm::dvec2& lie_m) const;
};

} // namespace updraft::analysis
