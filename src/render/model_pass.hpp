// Everything that is a mesh: bodies and poles, instanced props, and cloth.
#pragma once

#include "render/gpu_mesh.hpp"
#include "render/program.hpp"
#include "scene/scene.hpp"

namespace updraft::render {

class ModelPass {
public:
    ModelPass();

    void draw(const scene::Scene& scene);

private:
    struct GpuModel : GpuMesh {
        explicit GpuModel(const scene::Model& model) : GpuMesh(model.mesh) {}
    };

    void draw_solids(const scene::Scene& scene);
    void draw_sheets(const scene::Scene& scene);
    void draw_batches(const scene::Scene& scene);

    Program plain_;
    Program textured_;
    Program cloth_;
    Program props_;
    GpuMesh sheet_;
    Buffer instances_;
    Uploads<scene::Model, GpuModel> models_;
    Uploads<Image, Texture> pictures_;
};

} // namespace updraft::render
