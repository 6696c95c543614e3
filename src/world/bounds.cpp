#include "world/bounds.hpp"

#include "core/geometry.hpp"
#include "world/areas.hpp"

#include <algorithm>

namespace updraft {
namespace {

// Far enough to reach out of bounds from anywhere within them.
double barred_right_m(const Hole& hole, const Mandatory& mandatory) {
    return (mandatory.pass == Mandatory::Side::Left ? 2 : -2) * hole.bounds_m;
}

} // namespace

bool is_in_bounds(const World& world, const Hole& hole, const glm::dvec2& place_m) {
    return hole.distance_from_line_m(place_m) <= hole.bounds_m && world.surface(place_m) != Surface::Water &&
           std::ranges::none_of(world.def().course.out_of_bounds,
                                [&](const Area& area) { return area.contains(place_m); });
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
