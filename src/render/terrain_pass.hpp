// The ground and the water, which share their patches.
#pragma once

#include "render/program.hpp"
#include "scene/scene.hpp"

namespace updraft::render {

class TerrainPass {
public:
    explicit TerrainPass(const scene::Quality& quality);

    void draw_ground(const scene::Scene& scene);
    void draw_water(const scene::Scene& scene);

private:
    struct GpuPatch {
        GpuPatch(const scene::Patch& patch, const Buffer& indices);
        VertexArray array;
        Buffer vertices;
    };

    struct GpuMaps {
        GpuMaps(const scene::GroundMaps& maps, const Sampling& sampling, bool with_weights);
        Texture colour;
        std::optional<Texture> weights;
    };

    void draw_patch(const Program& program, const scene::Scene& scene, const scene::PlacedPatch& placed,
                    GLsizei index_count);

    bool is_fine_;
    Sampling map_sampling_;
    Program near_ground_;
    Program far_ground_;
    Program water_;
    Texture detail_;
    Texture ripples_;
    Buffer indices_;
    GLsizei index_count_ = 0;
    Uploads<scene::Patch, GpuPatch> patches_;
    Uploads<scene::GroundMaps, GpuMaps> maps_;
};

} // namespace updraft::render
