#include "scene/fitting.hpp"

#include "core/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::scene {

Viewpoint fitted(Viewpoint view, std::span<const glm::dvec3> points_m, const glm::dvec4& room,
                 double aspect) {
    const glm::dvec3 forward = direction_of(view.heading_deg, view.pitch_deg);
    const glm::dvec3 right = direction_of(view.heading_deg + 90);
    const glm::dmat3 axes(right, glm::cross(right, forward), forward);
    const glm::dvec2 extent = glm::dvec2(aspect, 1) * (2 * std::tan(glm::radians(view.field_deg) / 2));
    // These are the slopes of the room's sides from the line of sight. Each slides in to touch a point.
    const glm::dvec2 low = glm::dvec2(room.x - 0.5, 0.5 - room.w) * extent;
    const glm::dvec2 high = glm::dvec2(room.z - 0.5, 0.5 - room.y) * extent;
    glm::dvec2 low_touch_m(1e18);
    glm::dvec2 high_touch_m(-1e18);
    for (const glm::dvec3& point_m : points_m) {
        const glm::dvec3 at_m = point_m * axes;
        low_touch_m = glm::min(low_touch_m, glm::dvec2(at_m) - low * at_m.z);
        high_touch_m = glm::max(high_touch_m, glm::dvec2(at_m) - high * at_m.z);
    }
    const glm::dvec2 depths_m = (low_touch_m - high_touch_m) / (high - low);
    const double depth_m = std::min(depths_m.x, depths_m.y);
    view.eye_m = axes * glm::dvec3((low_touch_m + high_touch_m + (low + high) * depth_m) / 2.0, depth_m);
    return view;
}

} // namespace updraft::scene
