// Which disc of a bag takes the fewest throws to hole out, for a thrower who scatters.
#pragma once

#include "analysis/report.hpp"
#include "caddie/attempts.hpp"
#include "formats/bag_file.hpp"

#include <optional>
#include <vector>

namespace updraft::analysis {

constexpr double close_m = 10;

struct ChoiceQuestion {
    static constexpr Range throws_range{20, 100000, ""};

    Throw base; // The base gives only the place and the air, in a World.
    Thrower thrower;
    glm::dvec2 target_m{};    // The target is a place in the world, where a basket is supposed to stand.
    std::optional<Hole> hole; // This hole's bounds and mandatories count.
    std::size_t throws = 200; // Each disc is thrown this often, to measure its shares.
};

struct RankedDisc {
    Throw meant;
    bool is_roller = false;
    std::vector<caddie::Attempt> attempts;
    double expected_throws = 0; // The throws after the first are estimated from where it ends.
    double fanciness = 0;
    double close_share = 0;
    double penalty_share = 0;
    double mean_miss_m = 0;
};

// The advised disc comes first, and the rest follow by their throws. All get the same errors and gusts, but
// not those that they were tuned on.
std::vector<RankedDisc> rank_discs(JobSystem& jobs, const BagDiscs& bag, const ChoiceQuestion& question,
                                   const ProgressMonitor& monitor);

// The rows of its table are in the order of the ranking.
Report report_of(const ChoiceQuestion& question, const std::vector<RankedDisc>& ranked, Units units);

} // namespace updraft::analysis
