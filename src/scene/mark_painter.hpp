// Lines, ribbons and spots, as translucent triangles.
#pragma once

#include "scene/scene.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>

namespace updraft::scene {

// The sheet of marks has four bands. The first three repeat along their length; the last holds spots.
enum class Stroke { Ribbon, Line, Dashes };
enum class Spot { Blob, Ring, Dot, Target };

// A cut across a strip.
struct Rung {
    glm::dvec3 centre_m;
    glm::vec4 colour;
    double along = 0; // The distance along the strip, in repeats of the texture.
    glm::dvec3 half_width_m{};
};

class MarkPainter {
public:
    explicit MarkPainter(Scene& scene) : scene_(scene), camera_(scene.camera) {}

    void strip(Stroke stroke, std::span<const Rung> rungs);
    // Turns each rung to face the camera, at `width_m` but no thinner than `least_px`.
    void line(Stroke stroke, std::span<Rung> rungs, double width_m, double least_px);
    // Draws a line just above the ground, round a place, between two compass headings.
    void arc(const glm::dvec2& centre_m, double radius_m, const glm::vec4& colour, double width_m,
             double from_deg = 0, double to_deg = 360);
    // A sprite faces the camera.
    void sprite(Spot spot, const glm::dvec3& centre_m, double radius_m, const glm::vec4& colour);
    // A decal lies on the ground, and reaches `along_m` and `across_m` each way.
    void decal(Spot spot, const glm::dvec2& centre_m, const glm::dvec2& along_m, const glm::dvec2& across_m,
               const glm::vec4& colour);
    void decal(Spot spot, const glm::dvec2& centre_m, double radius_m, const glm::vec4& colour) {
        decal(spot, centre_m, {radius_m, 0}, {0, radius_m}, colour);
    }
    // Fills a plain quad, whose corners are given in order round it.
    void fill(const std::array<glm::dvec3, 4>& corners_m, const glm::vec4& colour);
    void label(const glm::dvec3& position_m, std::string text, float opacity = 1,
               std::optional<glm::vec3> colour = {});

    // Returns a point just above the ground. Far ground is drawn coarsely, so the gap grows with distance.
    glm::dvec3 on_ground_m(const glm::dvec2& place_m) const;
    double pixel_m(const glm::dvec3& position_m) const {
        return camera_.pixel_m(camera_.distance_m(position_m));
    }

private:
    MarkVertex vertex(const glm::dvec3& position_m, const glm::vec2& uv, const glm::vec4& colour) const;
    void quad(const std::array<MarkVertex, 4>& corners);

    Scene& scene_;
    const Camera& camera_;
};

} // namespace updraft::scene
