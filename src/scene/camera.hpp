#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <optional>
#include <span>

namespace updraft::scene {

struct Viewpoint {
    glm::dvec3 eye_m{};
    double heading_deg = 0;
    double pitch_deg = 0;
    double field_deg = 60; // The angle from the bottom of the view to the top.
    glm::dvec2
        shift{}; // The picture slides right and down by these shares of the window, as on a shift lens.
};

Viewpoint between(const Viewpoint& from, const Viewpoint& to, double share);

// Moves a view, and keeps its direction, until it is as near as it can be with all the points inside `room`:
// the left, top, right and bottom of a part of the window, from 0 to 1.
Viewpoint fitted(Viewpoint view, std::span<const glm::dvec3> points_m, const glm::dvec4& room, double aspect);

class Camera {
public:
    static constexpr double near_m = 0.1;

    Camera() = default;
    Camera(const Viewpoint& view, const glm::ivec2& size_px, double far_m);

    const glm::dvec3& eye_m() const { return eye_m_; }
    const glm::ivec2& size_px() const { return size_px_; }
    double heading_deg() const { return heading_deg_; }
    const glm::dvec3& right() const { return right_; }
    const glm::dvec3& top() const { return top_; }
    // The matrix takes positions that are relative to the eye.
    const glm::mat4& to_clip() const { return to_clip_; }

    glm::vec3 relative_m(const glm::dvec3& position_m) const { return position_m - eye_m_; }
    double distance_m(const glm::dvec3& position_m) const;
    // Returns the width of a pixel at that distance.
    double pixel_m(double distance_m) const { return distance_m * pixel_rad_; }
    // Returns whether any part of a box may be in view.
    bool sees(const glm::dvec3& centre_m, const glm::dvec3& half_size_m) const;
    // Returns a place on the screen, from 0 to 1 from the top left, or nothing for a point behind the camera.
    std::optional<glm::vec2> to_screen(const glm::dvec3& position_m) const;

    // Returns the unit vector from the eye through a place on the screen.
    glm::dvec3 ray(const glm::dvec2& screen) const;

private:
    glm::dvec3 eye_m_{};
    glm::ivec2 size_px_{1, 1};
    double heading_deg_ = 0;
    glm::dvec3 right_{};
    glm::dvec3 top_{};
    glm::mat4 to_clip_{1};
    glm::dvec2 shift_{};
    double pixel_rad_ = 0;
    std::array<glm::dvec3, 4> inward_{}; // The normals of the view's four sides.
};

} // namespace updraft::scene
