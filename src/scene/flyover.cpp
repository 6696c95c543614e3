#include "scene/flyover.hpp"

#include "core/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::scene {
namespace {

// So far along the hole's line. Before the tee, the line goes on backward.
glm::dvec2 place_along_m(const Hole& hole, double along_m) {
    for (std::size_t leg = 1; leg < hole.line_m.size(); ++leg) {
        const glm::dvec2 span_m = hole.line_m[leg] - hole.line_m[leg - 1];
        if (along_m < glm::length(span_m))
            return ThrowingLine{hole.line_m[leg - 1], heading_deg_of(span_m)}.at_m(along_m);
        along_m -= glm::length(span_m);
    }
    return hole.basket_m();
}

// The mean of a stretch of the line, which rounds off its bends and its bumps.
glm::dvec3 smooth_point_m(const World& world, const Hole& hole, double along_m) {
    glm::dvec3 sum_m(0);
    for (int step = -4; step <= 4; ++step) {
        const glm::dvec2 place_m = place_along_m(hole, along_m + 2.0 * step);
        sum_m += glm::dvec3(place_m, world.height_m(place_m));
    }
    return sum_m / 9.0;
}

} // namespace

Viewpoint flyover_view(const World& world, const Hole& hole, const Viewpoint& start, double share) {
    constexpr double height_m = 13;
    constexpr double look_ahead_m = 30;
    const double along_m =
        std::lerp(-8.0, hole.length_m() - look_ahead_m + 10, glm::smoothstep(0.1, 0.92, share));
    const glm::dvec3 eye_m = smooth_point_m(world, hole, along_m) + up * height_m;
    const glm::dvec3 sight_m = smooth_point_m(world, hole, along_m + look_ahead_m) + up * 3.0 - eye_m;
    return between(start, {eye_m, heading_deg_of(sight_m), elevation_deg_of(sight_m), start.field_deg},
                   glm::smoothstep(0.0, 0.3, share));
}

} // namespace updraft::scene
