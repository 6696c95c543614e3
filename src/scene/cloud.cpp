#include "core/geometry.hpp"
#include "scene/layers.hpp"
#include "scene/mark_painter.hpp"
#include "scene/palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

namespace updraft::scene {
namespace {

// Returns the outline's leftmost point, for its label. The distance markers have theirs on the right.
std::optional<glm::dvec3> add_outline(const lab::Outline& outline, double width_px, Scene& scene) {
    MarkPainter painter(scene);
    std::optional<glm::dvec3> leftmost_m;
    for (const std::array<glm::dvec2, 2>& piece_m : outline.pieces_m) {
        std::array<Rung, 2> rungs{};
        for (std::size_t end = 0; end < 2; ++end) {
            const glm::dvec3 point_m = painter.on_ground_m(piece_m.at(end));
            rungs.at(end) = {point_m + up * (2 * painter.pixel_m(point_m)),
                             {outline_colour(outline.share), 1}};
            if (!leftmost_m || glm::dot(point_m - *leftmost_m, scene.camera.right()) < 0)
                leftmost_m = point_m;
        }
        painter.line(Stroke::Line, rungs, 0, width_px);
    }
    return leftmost_m;
}

} // namespace

void add_cloud(const Snapshot& snapshot, Scene& scene) {
    if (snapshot.cloud == nullptr) return;
    const lab::LandingCloud& cloud = *snapshot.cloud;
    MarkPainter painter(scene);

    // More dots would only hide each other; the outlines stand for all of the throws. From eye level even a
    // few do.
    const bool is_from_above =
        !cloud.places_m.empty() &&
        elevation_deg_of(scene.camera.eye_m() - painter.on_ground_m(cloud.places_m.front())) > 8;
    const std::size_t most_dots = is_from_above ? 500 : 0;
    for (std::size_t i = 0; i < std::min(cloud.places_m.size(), most_dots); ++i) {
        const glm::dvec3 point_m = painter.on_ground_m(cloud.places_m[i]);
        const double pixel_m = painter.pixel_m(point_m);
        painter.sprite(Spot::Dot, point_m + up * (1.5 * pixel_m), 2 * pixel_m, {1, 1, 1, 0.6F});
    }

    for (const lab::Outline& outline : cloud.outlines) {
        const std::optional<glm::dvec3> leftmost_m = add_outline(outline, is_from_above ? 4 : 3, scene);
        if (!leftmost_m || (outline.share < 0.7 && !is_from_above)) continue;
        const Box extent = lab::extent_of(outline, {snapshot.player.place_m, snapshot.player.heading_deg});
        const std::string reach = fmt::format(": {} to {}", length_text(extent.low_m.x, snapshot.units, 0),
                                              length_text(extent.high_m.x, snapshot.units, 0));
        const double pixel_m = painter.pixel_m(*leftmost_m);
        // The label goes below the outline, since the landing's own label stands above.
        painter.label(*leftmost_m - (is_from_above ? scene.camera.right() : 1.3 * up) * (20 * pixel_m),
                      fmt::format("{:.0f}%{}", 100 * outline.share, is_from_above ? "" : reach), 0.9F,
                      outline_colour(outline.share));
    }
}

} // namespace updraft::scene
