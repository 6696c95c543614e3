// The views that a frame needs beside the camera's: the sun's, and the water's.
#include "core/geometry.hpp"
#include "scene/layers.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_access.hpp>

#include <algorithm>

namespace updraft::scene {
namespace {

ShadowView shadow_view(const Scene& scene, double radius_m) {
    constexpr double half_depth_m = 160;
    const Camera& camera = scene.camera;
    const glm::dvec3 sun = sun_direction(scene.landscape->world());
    const glm::dvec3 right = unit_or(glm::cross(up, sun), {1, 0, 0});
    const glm::dmat3 to_light = glm::transpose(glm::dmat3(right, glm::cross(sun, right), -sun));
    const double texel_m = 2 * radius_m / scene.quality.shadow_px;
    // The map moves by whole texels, or the edges of shadows would crawl.
    const glm::dvec3 ahead_m = camera.eye_m() + camera.ray({0.5, 0.5}) * (0.62 * radius_m);
    const glm::dvec3 centre_m = glm::round(to_light * ahead_m / texel_m) * texel_m;
    const glm::dmat4 to_clip = glm::scale(glm::dmat4(1), 1.0 / glm::dvec3(radius_m, radius_m, half_depth_m)) *
                               glm::translate(glm::dmat4(1), to_light * camera.eye_m() - centre_m) *
                               glm::dmat4(to_light);
    return {to_clip, radius_m, texel_m, {}};
}

} // namespace

bool ShadowView::holds(const glm::vec3& centre_m, double sphere_radius_m) const {
    const glm::vec3 at = glm::abs(glm::vec3(to_clip * glm::vec4(centre_m, 1)));
    return std::max(at.x, at.y) < 1 + sphere_radius_m / radius_m && at.z < 1;
}

std::vector<ShadowView> shadow_views(const Scene& scene) {
    if (!scene.quality.is_fine()) return {};
    return {shadow_view(scene, 8), shadow_view(scene, 60)};
}

std::optional<Reflection> reflection_of(const Scene& scene, const Viewpoint& view, double far_m) {
    const std::optional<double>& level_m = scene.landscape->world().def().water_level_m;
    const auto is_wet = [&](const PlacedPatch& placed) { return placed.patch->lowest_m < *level_m; };
    if (!scene.quality.is_fine() || !level_m || std::ranges::none_of(scene.patches, is_wet))
        return std::nullopt;

    const double above_m = view.eye_m.z - *level_m;
    const Camera camera({view.eye_m - up * (2 * above_m), view.heading_deg, -view.pitch_deg, view.field_deg,
                         view.shift * glm::dvec2(1, -1)},
                        glm::dvec2(scene.camera.size_px()) * scene.quality.reflection_share, far_m);
    const glm::mat4 to_clip = glm::translate(camera.to_clip(), glm::vec3(0, 0, 2 * above_m));
    // Depth is made to start from the water's surface, which so becomes the near plane.
    const glm::vec4 depth = 0.6F * glm::vec4(0, 0, 1, above_m) - glm::row(to_clip, 3);
    return Reflection{camera, glm::row(to_clip, 2, depth), {}, {}};
}

} // namespace updraft::scene
