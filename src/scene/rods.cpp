#include "core/geometry.hpp"
#include "scene/layers.hpp"

namespace updraft::scene {
namespace {

void add_shape(const std::string& name, const glm::dmat3& axes_m, const glm::dvec3& origin_m,
               const glm::vec3& colour, ModelCache& models, Scene& scene) {
    glm::mat4 transform{glm::mat3(axes_m)};
    transform[3] = {scene.camera.relative_m(origin_m), 1};
    scene.solids.push_back(
        {models.named(name), transform, colour, scene.landscape->sunlight(origin_m + axes_m[2])});
}

} // namespace

void add_rod(const glm::dvec3& from_m, const glm::dvec3& to_m, double radius_m, const glm::vec3& colour,
             ModelCache& models, Scene& scene) {
    const glm::dvec3 axis = unit_or(to_m - from_m, up);
    const glm::dvec3 side = unit_or(glm::cross(axis, up), {1, 0, 0});
    add_shape("rod", {side * radius_m, glm::cross(axis, side) * radius_m, to_m - from_m}, from_m, colour,
              models, scene);
}

void add_ball(const glm::dvec3& centre_m, double radius_m, const glm::vec3& colour, ModelCache& models,
              Scene& scene) {
    add_shape("ball", glm::dmat3(radius_m), centre_m, colour, models, scene);
}

} // namespace updraft::scene
