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
    static constexpr int plays = 16; // At each skill.

    struct AtSkill {
        double mean_throws = 0;
        double penalty_share = 0; // Of the plays, those with one or more.
        std::vector<std::vector<glm::dvec3>> paths_m;
    };

    std::size_t hole = 0;
    std::array<AtSkill, 3> skills; // In the order of Skill.

    // The amateur's mean, to the nearest throw, and at least 3.
    int suggested_par() const;
};

// Each play has its own scatter and gusts, in the world's mean wind. After a stop, the answer means nothing.
Rating rate_hole(JobSystem& jobs, const std::shared_ptr<const World>& world, std::size_t hole,
                 const ProgressMonitor& monitor);

} // namespace updraft::editor
