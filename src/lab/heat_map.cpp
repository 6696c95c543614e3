#include "lab/heat_map.hpp"

#include "physics/bodies/body_traits.hpp"

#include <algorithm>

namespace updraft::lab {
namespace {

// The ranges are narrower than the sliders where their ends hold only throws into the ground.
Variation heat_axis(const Parameter& entry, const Body& body) {
    constexpr std::size_t count = 31;
    if (entry.name == "launch")
        return vary(entry.name, 0, traits_of(body).steepest_charted_launch_deg, count);
    if (entry.name == "hyzer") return vary(entry.name, -60, 60, count);
    if (entry.name == "nose") return vary(entry.name, -15, 15, count);
    if (entry.name == "speed") return vary(entry.name, 5, entry.usual_max_for(body) - 10, count);
    if (entry.name == "wind") return vary(entry.name, 0, 15, count);
    if (entry.name == "gravity") return vary(entry.name, 1, 25, count);
    return vary(entry.name, entry.usual_min, entry.usual_max_for(body), count);
}

} // namespace

HeatMap fly_heat_map(Volley& volley, const Throw& base, const HeatAxes& axes, const std::atomic<bool>* stop) {
    HeatMap map{axes, heat_axis(*axes.across, *base.body), heat_axis(*axes.upward, *base.body), {}};
    const Sweep sweep(base, {map.upward, map.across});
    for (const Landing& landing : sweep.fly(volley, 0, sweep.size(), {.monitor = {stop}})) {
        const double heading_deg = sweep.at(map.distances_m.size()).release.heading_deg;
        // A throw that the wind blows back behind the thrower gains no ground.
        map.distances_m.push_back(std::max(landing.carry.value_or(FlightMark()).ahead_m(heading_deg), 0.0));
    }
    return map;
}

} // namespace updraft::lab
