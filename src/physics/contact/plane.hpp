#pragma once

#include <updraft/surroundings.hpp>

#include <glm/geometric.hpp>

#include <algorithm>

namespace updraft {

// Returns where a moving sphere first touches the plane, between the fractions `start` and `end` of its move.
inline std::optional<Contact> sweep_plane(const SurfacePlane& plane, const glm::dvec3& from_m,
                                          const glm::dvec3& to_m, double radius_m, double start = 0,
                                          double end = 1) {
    const double gap_m = glm::dot(from_m - plane.point_m, plane.normal) - radius_m;
    const double opening_m = glm::dot(to_m - from_m, plane.normal);
    double fraction = start;
    if (gap_m + opening_m * start > 0) {
        if (gap_m + opening_m * end > 0) return std::nullopt;
        fraction = std::clamp(-gap_m / opening_m, start, end);
    }
    const glm::dvec3 centre_m = from_m + (to_m - from_m) * fraction;
    return Contact{.fraction = fraction,
                   .point_m = centre_m - plane.normal * glm::dot(centre_m - plane.point_m, plane.normal),
                   .normal = plane.normal};
}

} // namespace updraft
