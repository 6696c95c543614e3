#include "physics/bodies/disc/stall.hpp"

#include "core/geometry.hpp"
#include "physics/bodies/aero_table.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace updraft {
namespace {

DiscCoefficients row_at(const AeroTable& table, double alpha_deg) {
    return {interpolate(table.alpha_deg, table.lift, alpha_deg),
            interpolate(table.alpha_deg, table.drag, alpha_deg),
            interpolate(table.alpha_deg, table.pitch_moment, alpha_deg)};
}

// Returns a row for an angle that the table does not reach. The curves run on along their last few degrees,
// so that a table's noise does not set their course, and blend into the stall.
DiscCoefficients row_beyond(const AeroTable& table, double alpha_deg) {
    const double first_deg = table.alpha_deg.front();
    const double last_deg = table.alpha_deg.back();
    const double end_deg = std::clamp(alpha_deg, first_deg, last_deg);
    const double outward = alpha_deg > end_deg ? 1 : -1;
    const double span_deg = std::min(4.0, last_deg - first_deg);
    const DiscCoefficients end = row_at(table, end_deg);

    // A table that ends in the stall has no attached flow to carry on, and only fades into the plate.
    constexpr double shortest_blend_deg = 10;
    const double begins_deg = std::max(stall_begins_deg, outward * end_deg);
    const double ends_deg = std::min(std::max(stall_ends_deg, begins_deg + shortest_blend_deg), 90.0);
    const double run_deg = std::min(outward * alpha_deg, begins_deg) - outward * end_deg;
    DiscCoefficients attached = mix(end, row_at(table, end_deg - outward * span_deg), -run_deg / span_deg);

    // Drag grows away from level, even where a table ends before its curve has turned.
    constexpr double drag_per_rad2 = 1.67;
    const double run_rad = glm::radians(run_deg);
    attached.drag = std::max(attached.drag, end.drag) + drag_per_rad2 * run_rad * run_rad;
    constexpr double greatest = 20;
    for (double* value : {&attached.lift, &attached.drag, &attached.pitch_moment})
        *value = std::clamp(*value, -greatest, greatest);
    return mix(attached, stalled_plate(alpha_deg),
               glm::smoothstep(begins_deg, ends_deg, outward * alpha_deg));
}

} // namespace

// A stalled disc is a plate with a normal force, which is greater into the hollow than onto the dome.
DiscCoefficients stalled_plate(double alpha_deg) {
    const double normal = alpha_deg > 0 ? 1.3 : -0.9;
    constexpr double centre_of_pressure = 0.08;
    return {normal * cos_deg(alpha_deg), normal * sin_deg(alpha_deg),
            centre_of_pressure * normal * cos_deg(alpha_deg)};
}

DiscCoefficients mix(const DiscCoefficients& from, const DiscCoefficients& to, double share) {
    return {std::lerp(from.lift, to.lift, share), std::lerp(from.drag, to.drag, share),
            std::lerp(from.pitch_moment, to.pitch_moment, share)};
}

void add_row(AeroTable& table, double alpha_deg, const DiscCoefficients& row) {
    table.alpha_deg.push_back(alpha_deg);
    table.lift.push_back(row.lift);
    table.drag.push_back(row.drag);
    table.pitch_moment.push_back(row.pitch_moment);
}

AeroTable completed_by_stall(const AeroTable& table) {
    AeroTable whole;
    for (int alpha_deg = -90; alpha_deg < table.alpha_deg.front(); ++alpha_deg)
        add_row(whole, alpha_deg, row_beyond(table, alpha_deg));
    for (std::size_t row = 0; row < table.alpha_deg.size(); ++row)
        add_row(whole, table.alpha_deg[row], {table.lift[row], table.drag[row], table.pitch_moment[row]});
    for (auto alpha_deg = static_cast<int>(std::floor(table.alpha_deg.back())) + 1; alpha_deg <= 90;
         ++alpha_deg)
        add_row(whole, alpha_deg, row_beyond(table, alpha_deg));
    return whole;
}

} // namespace updraft
