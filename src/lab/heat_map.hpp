// The carry of a throw over two of its parameters.
#pragma once

#include <updraft/parameters.hpp>
#include <updraft/sweep.hpp>

#include <atomic>
#include <vector>

namespace updraft::lab {

struct HeatAxes {
    const Parameter* across;
    const Parameter* upward;

    bool operator==(const HeatAxes&) const = default;
};

struct HeatMap {
    HeatAxes axes;
    Variation across;
    Variation upward;
    std::vector<double> distances_m; // Rows run from the bottom. A throw that never lands has 0.
};

HeatMap fly_heat_map(Volley& volley, const Throw& base, const HeatAxes& axes,
                     const std::atomic<bool>* stop = nullptr);

} // namespace updraft::lab
