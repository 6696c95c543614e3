#include "scene/camera.hpp"

#include "core/geometry.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace updraft::scene {

Viewpoint between(const Viewpoint& from, const Viewpoint& to, double share) {
    return {glm::mix(from.eye_m, to.eye_m, share),
            from.heading_deg + std::remainder(to.heading_deg - from.heading_deg, 360.0) * share,
            std::lerp(from.pitch_deg, to.pitch_deg, share), std::lerp(from.field_deg, to.field_deg, share),
            glm::mix(from.shift, to.shift, share)};
}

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

Camera::Camera(const Viewpoint& view, const glm::ivec2& size_px, double far_m)
    : eye_m_(view.eye_m), size_px_(glm::max(size_px, 1)), heading_deg_(view.heading_deg),
      right_(direction_of(view.heading_deg + 90)), shift_(view.shift) {
    const glm::dvec3 forward = direction_of(view.heading_deg, view.pitch_deg);
    top_ = glm::cross(right_, forward);
    const double aspect = static_cast<double>(size_px_.x) / size_px_.y;
    const double rise = std::tan(glm::radians(view.field_deg) / 2);
    to_clip_ = glm::translate(glm::dmat4(1), {2 * shift_.x, -2 * shift_.y, 0}) *
               glm::perspective(glm::radians(view.field_deg), aspect, near_m, far_m) *
               glm::lookAt(glm::dvec3(0), forward, top_);
    pixel_rad_ = 2 * rise / size_px_.y;
    const glm::dvec2 to_left_and_top = glm::dvec2(rise * aspect, rise) * (1.0 + 2.0 * shift_);
    const glm::dvec2 to_right_and_bottom = glm::dvec2(rise * aspect, rise) * (1.0 - 2.0 * shift_);
    inward_ = {forward * to_left_and_top.x + right_, forward * to_right_and_bottom.x - right_,
               forward * to_right_and_bottom.y + top_, forward * to_left_and_top.y - top_};
}

double Camera::distance_m(const glm::dvec3& position_m) const { return glm::distance(position_m, eye_m_); }

bool Camera::sees(const glm::dvec3& centre_m, const glm::dvec3& half_size_m) const {
    return std::ranges::all_of(inward_, [&](const glm::dvec3& normal) {
        return glm::dot(centre_m - eye_m_, normal) + glm::dot(half_size_m, glm::abs(normal)) >= 0;
    });
}

std::optional<glm::vec2> Camera::to_screen(const glm::dvec3& position_m) const {
    const glm::vec4 clip = to_clip_ * glm::vec4(relative_m(position_m), 1);
    if (clip.w < near_m) return std::nullopt;
    return glm::vec2(clip.x, -clip.y) / (2 * clip.w) + 0.5F;
}

glm::dvec3 Camera::ray(const glm::dvec2& screen) const {
    const glm::dvec2 offset = (screen - 0.5 - shift_) * glm::dvec2(size_px_) * pixel_rad_;
    return glm::normalize(glm::cross(top_, right_) + right_ * offset.x - top_ * offset.y);
}

} // namespace updraft::scene
