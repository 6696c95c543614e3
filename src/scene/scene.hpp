// What one frame shows. Positions in floats are relative to the eye, so they stay fine in any world.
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
    glm::vec2 turn; // Cosine and sine.
    glm::vec2 lean; // Of the top, as a share of the size.
    glm::vec3 tint;
    float sunlight;
};

struct Batch {
    std::shared_ptr<const Model> model;
    std::vector<Instance> instances; // Near to far.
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
    glm::vec2 screen; // From the top left, 0 to 1.
    std::string text;
    float opacity;
    std::optional<glm::vec3> colour;
};

// What the sun sees of a part of the scene. Solids, moving meshes and sheets are in every one.
struct ShadowView {
    glm::mat4 to_clip;
    double radius_m;
    double texel_m;
    std::vector<Batch> batches;

    // Whether any of a sphere may be in it.
    bool holds(const glm::vec3& centre_m, double sphere_radius_m) const;
};

// The scene as the water mirrors it.
struct Reflection {
    Camera camera;     // Below the water.
    glm::mat4 to_clip; // From positions relative to the real eye. It cuts off what is under water.
    std::vector<PlacedPatch> patches;
    std::vector<Batch> batches;
};

struct Scene {
    Camera camera;
    Quality quality;
    std::shared_ptr<const Landscape> landscape;
    double time_s = 0;
    glm::vec2 wind_drift_m{}; // How far the mean wind has carried ripples and clouds.

    std::vector<PlacedPatch> patches; // Near to far.
    std::vector<Batch> batches;
    std::vector<Solid> solids;
    std::vector<MovingMesh> meshes;
    std::vector<Sheet> sheets;
    std::vector<MarkVertex> marks;
    std::vector<Label> labels;
    glm::vec4 covered{};             // Left, top, right and bottom of a part that the overlay hides, 0 to 1.
    std::vector<ShadowView> shadows; // The near one and the far one, or none.
    std::optional<Reflection> reflection;

    // Whether a thing may be in view, or its shadow may.
    bool shows(const glm::dvec3& centre_m, double radius_m) const {
        return camera.sees(centre_m, glm::dvec3(radius_m)) ||
               (!shadows.empty() && camera.distance_m(centre_m) < 25 + radius_m);
    }
};

} // namespace updraft::scene
