// What one frame shows. Positions in floats are relative to the eye, so they stay precise in any world.
#pragma once

#include "scene/camera.hpp"
#include "scene/landscape.hpp"
#include "scene/model.hpp"
#include "scene/quality.hpp"
#include "scene/terrain_patches.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace updraft::scene {

// Whether a mesh is seen, casts a shadow, or both.
enum class Role { Both, Seen, Shadow };

struct Solid {
    std::shared_ptr<const Model> model;
    glm::mat4 transform;
    glm::vec3 colour;
    float sunlight;
    float gloss = 0.18F;
    Role role = Role::Both;
};

// A closed mesh that changes in every frame.
struct MovingMesh {
    Mesh mesh;
    float sunlight;
    Role role = Role::Both;
};

struct Instance {
    glm::vec3 position_m;
    float size_m;
    glm::vec2 turn; // The cosine and the sine of the turn about the vertical.
    glm::vec2 lean; // The sideways offset of the top, as a share of the size.
    glm::vec3 tint;
    float sunlight;
};

struct Batch {
    std::shared_ptr<const Model> model;
    std::vector<Instance> instances; // The instances are sorted from near to far.
    bool is_two_sided = false;
};

struct Sheet {
    Mesh mesh;
    std::shared_ptr<const Image> picture;
    float sheen;
    float translucency;
    float sunlight;
};

// Translucent triangles, textured from the sheet of marks and drawn in order.
struct MarkVertex {
    glm::vec3 position_m;
    glm::vec2 uv;
    glm::u8vec4 colour;
};

struct Label {
    glm::vec2 screen; // The place runs from 0 to 1, from the top left.
    std::string text;
    float opacity;
    std::optional<glm::vec3> colour;
};

// What the sun sees of a part of the scene. Every such view includes all solids, moving meshes and sheets.
struct ShadowView {
    glm::mat4 to_clip;
    double radius_m;
    double texel_m;
    std::vector<Batch> batches;

    // Returns whether any part of a sphere may be in this view.
    bool holds(const glm::vec3& centre_m, double sphere_radius_m) const;
};

// The scene as the water mirrors it.
struct Reflection {
    Camera camera;     // The mirrored camera is below the water.
    glm::mat4 to_clip; // This takes positions relative to the real eye, and clips what is under water.
    std::vector<PlacedPatch> patches;
    std::vector<Batch> batches;
};

struct Scene {
    Camera camera;
    Quality quality;
    std::shared_ptr<const Landscape> landscape;
    double time_s = 0;
    glm::vec2 wind_drift_m{}; // How far the mean wind has carried ripples and clouds.

    std::vector<PlacedPatch> patches; // The patches are sorted from near to far.
    std::vector<Batch> batches;
    std::vector<Solid> solids;
    std::vector<MovingMesh> meshes;
    std::vector<Sheet> sheets;
    std::vector<MarkVertex> marks;
    std::vector<Label> labels;
    std::optional<glm::vec2> body_place; // The body that is being watched is here on the screen.
    glm::vec4 covered{}; // The left, top, right and bottom of a part that the overlay hides, from 0 to 1.
    std::vector<ShadowView> shadows; // There is a near view and a far one, or there are none.
    std::optional<Reflection> reflection;

    // Returns whether a thing or its shadow may be in view.
    bool shows(const glm::dvec3& centre_m, double radius_m) const {
        return camera.sees(centre_m, glm::dvec3(radius_m)) ||
               (!shadows.empty() && camera.distance_m(centre_m) < 25 + radius_m);
    }
};

} // namespace updraft::scene
