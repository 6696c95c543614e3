// Everything that is a mesh: bodies and poles, the thrower, instanced props, and cloth.
#pragma once

#include "render/gpu_mesh.hpp"
#include "render/program.hpp"
#include "scene/scene.hpp"

#include <optional>

namespace updraft::render {

class ModelPass {
public:
    explicit ModelPass(const scene::Quality& quality);

    // Call this once in each frame, before any view is drawn.
    void upload(const scene::Scene& scene);
    void draw(const scene::Scene& scene, const std::vector<scene::Batch>& batches, DrawCount& count);
    // Draws into a shadow map, so it needs a quality that has shadows.
    void draw_depth(const scene::Scene& scene, const std::vector<scene::Batch>& batches, DrawCount& count);

private:
    void draw_solids(const scene::Scene& scene, DrawCount& count);
    void draw_sheets(const scene::Scene& scene, DrawCount& count);
    void draw_batches(const std::vector<scene::Batch>& batches, const Program& two_sided,
                      const Program& closed, DrawCount& count);

    Program plain_;
    Program textured_;
    Program cloth_;
    Program plants_;
    Program still_props_;
    std::optional<Program> mesh_depth_;
    std::optional<Program> prop_depth_;
    // These lists are in the same order as the scene's.
    std::vector<GpuMesh> meshes_;
    std::vector<GpuMesh> sheets_;
    Buffer instances_;
    Uploads<scene::Model, GpuMesh> models_;
    Uploads<Image, Texture> pictures_;
};

} // namespace updraft::render
