// Which disc of a bag most often comes to rest near a target, for a thrower who scatters.
#pragma once

#include "analysis/report.hpp"
#include "formats/bag_file.hpp"

#include <updraft/jobs.hpp>
#include <updraft/progress.hpp>
#include <updraft/skill.hpp>
#include <updraft/throw.hpp>

#include <optional>
#include <vector>

namespace updraft::analysis {

constexpr double close_m = 10;

struct ChoiceQuestion {
    static constexpr Range speed_range{2, 60, "m/s"};
    static constexpr Range throws_range{20, 100000, ""};

    // The base gives the place and the air, in a World. Its speed is the thrower's greatest, and its spin is
    // what they give that speed. The style, the nose, the wobble and the height stay as they are.
    Throw base;
    glm::dvec2 target_m{};    // The target is a place in the world.
    std::optional<Hole> hole; // This hole's bounds count.
    Skill skill = Skill::Amateur;
    std::optional<Spread> spread; // A measured spread replaces the skill's.
    std::size_t throws = 200;     // Each disc is thrown this often, to measure its shares.
};

struct RankedDisc {
    struct Attempt {
        glm::dvec2 end_m; // The end is a place in the world.
        bool is_penalty;  // The disc ended in water or out of bounds.
    };

    Throw meant;
    std::vector<Attempt> attempts;
    double close_share = 0;
    double penalty_share = 0;
    double mean_miss_m = 0;
};

// The best disc comes first. All get the same errors and gusts, but not those that they were tuned on.
std::vector<RankedDisc> rank_discs(JobSystem& jobs, const BagDiscs& bag, const ChoiceQuestion& question,
                                   const ProgressMonitor& monitor);

// The rows of its table are in the order of the ranking.
Report report_of(const ChoiceQuestion& question, const std::vector<RankedDisc>& ranked, Units units);

} // namespace updraft::analysis
