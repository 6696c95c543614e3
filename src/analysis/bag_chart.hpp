// A whole bag's flights side by side, with its gaps and its overlaps.
#pragma once

#include "analysis/report.hpp"
#include "formats/bag_file.hpp"

#include <updraft/progress.hpp>

#include <functional>

namespace updraft::analysis {

struct BagChart {
    // Two discs, by their place in the bag, that fly much alike all the way.
    struct Overlap {
        std::size_t first;
        std::size_t second;
        double apart_m; // They never get farther apart than this.
    };

    // A place where a common kind of disc lands, and none of the bag's does.
    struct Gap {
        FlightNumbers filler;
        FlightMark carry;
        double clear_m; // No landing of the bag, and no earlier gap, is nearer than this.
    };

    std::vector<FlightRecord> flights;
    std::vector<Overlap> overlaps;
    std::vector<Gap> gaps; // The widest gap comes first.
};

using ThrowOf = std::function<Throw(const std::shared_ptr<const Body>& disc)>;

// The bag must not be empty.
BagChart chart_bag(const BagDiscs& bag, const ThrowOf& throw_of, const ProgressMonitor& monitor);
Report report_of(const BagChart& chart, Units units);

} // namespace updraft::analysis
