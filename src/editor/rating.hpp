// How hard a hole is, from the computer's play of it.
#pragma once

#include <updraft/jobs.hpp>
#include <updraft/progress.hpp>
#include <updraft/world.hpp>

#include <array>
#include <memory>
#include <vector>

namespace updraft::editor {

struct Rating {
    static constexpr int plays = 48; // The hole is played this many times at each skill.
    static constexpr int drawn_plays = 16;

    struct AtSkill {
        double mean_throws = 0;
        double penalty_share = 0; // This share of the plays had at least one penalty.
        std::vector<std::vector<glm::dvec3>> paths_m;
    };

    std::size_t hole = 0;
    std::array<AtSkill, 3> skills; // The results are in the order of Skill.

    // Returns the amateur's mean, rounded to the nearest throw, and at least 3.
    int suggested_par() const;
};

// Each play has its own scatter and gusts, in the world's mean wind. After a stop, the answer means nothing.
Rating rate_hole(JobSystem& jobs, const std::shared_ptr<const World>& world, std::size_t hole,
                 const ProgressMonitor& monitor);

} // namespace updraft::editor
