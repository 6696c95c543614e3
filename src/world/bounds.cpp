#include "world/bounds.hpp"

#include "core/geometry.hpp"
#include "world/areas.hpp"

#include <algorithm>

namespace updraft {
namespace {

// The barred line is long enough to reach out of bounds from any marker that is in bounds.
double barred_right_m(const Hole& hole, const Mandatory& mandatory) {
    return (mandatory.pass == Mandatory::Side::Left ? 2 : -2) * hole.bounds_m;
}

} // namespace

bool is_in_bounds(const World& world, const Hole& hole, const glm::dvec2& place_m) {
    return hole.distance_from_line_m(place_m) <= hole.bounds_m && world.surface(place_m) != Surface::Water &&
           std::ranges::none_of(world.def().course.out_of_bounds,
                                [&](const Area& area) { return area.contains(place_m); });
}

std::vector<glm::dvec2> bounds_stakes_m(const Hole& hole) {
    std::vector<glm::dvec2> places_m;
    const auto stake = [&](const glm::dvec2& place_m) {
        if (hole.distance_from_line_m(place_m) >= hole.bounds_m - 0.01) places_m.push_back(place_m);
    };
    for (std::size_t point = 0; point < hole.line_m.size(); ++point) {
        for (int angle_deg = 0; angle_deg < 360; angle_deg += 12)
            stake(hole.line_m[point] + glm::dvec2(direction_of(angle_deg)) * hole.bounds_m);
        if (point == 0) continue;
        const glm::dvec2 leg_m = hole.line_m[point] - hole.line_m[point - 1];
        const ThrowingLine leg{hole.line_m[point - 1], heading_deg_of(leg_m)};
        for (int ahead_m = 0; ahead_m < glm::length(leg_m); ahead_m += 8)
            for (const double side : {-1.0, 1.0}) stake(leg.at_m(ahead_m, side * hole.bounds_m));
    }
    return places_m;
}

ThrowingLine line_at_marker(const Hole& hole, const glm::dvec2& marker_m) {
    const std::size_t leg = nearest_leg(hole.line_m, marker_m);
    return {marker_m, heading_deg_of(hole.line_m[leg + 1] - hole.line_m[leg])};
}

Mandatory::Side side_of_line(const Hole& hole, const glm::dvec2& marker_m) {
    const glm::dvec2& on_line_m = hole.line_m[nearest_leg(hole.line_m, marker_m)];
    return line_at_marker(hole, marker_m).ahead_and_right_m(on_line_m).y < 0 ? Mandatory::Side::Left
                                                                             : Mandatory::Side::Right;
}

glm::dvec2 barred_to_m(const Hole& hole, const Mandatory& mandatory) {
    return line_at_marker(hole, mandatory.place_m).at_m(0, barred_right_m(hole, mandatory));
}

bool misses_mandatory(const Hole& hole, const FlightRecord& flight) {
    return std::ranges::any_of(hole.mandatories, [&](const Mandatory& mandatory) {
        const ThrowingLine line = line_at_marker(hole, mandatory.place_m);
        int crossings = 0;
        glm::dvec2 from_m = line.ahead_and_right_m(flight.samples.front().state.position_m);
        for (const FlightSample& sample : flight.samples) {
            const glm::dvec2 to_m = line.ahead_and_right_m(sample.state.position_m);
            if ((from_m.x < 0) != (to_m.x < 0)) {
                const double share = glm::mix(from_m.y, to_m.y, from_m.x / (from_m.x - to_m.x)) /
                                     barred_right_m(hole, mandatory);
                if (share > 0 && share < 1) crossings += from_m.x < 0 ? 1 : -1;
            }
            from_m = to_m;
        }
        return crossings > 0;
    });
}

} // namespace updraft
