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

struct Solid {
    std::shared_ptr<const Model> model;
    glm::mat4 transform;
    glm::vec3 colour;
    float sunlight;
};

struct Instance {
    glm::vec3 position_m;
    float size_m;
    glm::vec2 turn; // Cosine and sine.
    glm::vec2 lean; // Of the top, as a share of the size.
    glm::vec3 tint;
    float sunlight; // Below 0 if the tint is already lit.
};

struct Batch {
    std::shared_ptr<const Model> model;
    std::vector<Instance> instances; // Near to far.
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

struct Scene {
    Camera camera;
    Quality quality;
    std::shared_ptr<const Landscape> landscape;
    double time_s = 0;
    glm::vec2 wind_drift_m{}; // How far the mean wind has carried ripples and clouds.

    std::vector<PlacedPatch> patches; // Near to far.
    std::vector<Batch> batches;
    std::vector<Solid> solids;
    std::vector<Sheet> sheets;
    std::vector<MarkVertex> marks;
    std::vector<Label> labels;
    glm::vec4 covered{}; // Left, top, right and bottom of a part that the overlay hides, 0 to 1.
};

} // namespace updraft::scene
