// A whole bag's flights side by side, with its gaps and its overlaps.
#pragma once

#include "analysis/best_line.hpp"
#include "analysis/report.hpp"
#include "formats/bag_file.hpp"

#include <updraft/progress.hpp>

#include <functional>

namespace updraft::analysis {

struct BagChart {
    // The launch and the hyzer that each disc is drawn with. They do not change the gaps or the overlaps.
    enum class Angles { Best, Given };

    // Two discs, by their place in the bag, that do much the same job.
    struct Overlap {
        std::size_t first;
        std::size_t second;
        double apart_m; // Their best lines differ by this much.
    };

    // A job that a common kind of disc does, and none of the bag's does.
    struct Gap {
        FlightNumbers filler;
        BestLine line;
        FlightMark carry; // It lands here when it is thrown as the bag's discs are.
        double clear_m;   // No disc of the bag, and no earlier gap, is nearer than this.
    };

    Angles angles;
    std::vector<BestLine> lines;
    std::vector<FlightRecord> flights;
    std::vector<Overlap> overlaps;
    std::vector<Gap> gaps; // The widest gap comes first.
};

using ThrowOf = std::function<Throw(const std::shared_ptr<const Body>& disc)>;

// The bag must not be empty.
BagChart chart_bag(JobSystem& jobs, const BagDiscs& bag, const ThrowOf& throw_of, BagChart::Angles angles,
                   const ProgressMonitor& monitor);
Report report_of(const BagChart& chart, Units units);

} // namespace updraft::analysis
