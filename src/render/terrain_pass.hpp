// The ground and the water, which share their patches.
#pragma once

#include "render/draw_count.hpp"
#include "render/program.hpp"
#include "scene/scene.hpp"

#include <array>
#include <span>

namespace updraft::render {

class TerrainPass {
public:
    explicit TerrainPass(const scene::Quality& quality);

    void draw_ground(const scene::Scene& scene, std::span<const scene::PlacedPatch> patches,
                     DrawCount& count);
    // `to_mirror` is the matrix with which the reflection was drawn, if there is one.
    void draw_water(const scene::Scene& scene, const glm::mat4& to_mirror, DrawCount& count);

private:
    struct GpuPatch {
        explicit GpuPatch(const scene::Patch& patch);
        VertexArray array;
        Buffer vertices;
    };

    struct GpuMaps {
        GpuMaps(const scene::GroundMaps& maps, const Sampling& sampling, bool is_fine);
        Texture colour;
        std::optional<Texture> weights;
        std::optional<Texture> light;
    };

    void draw_patch(const Program& program, const scene::Scene& scene, const scene::PlacedPatch& placed,
                    unsigned skirts, DrawCount& count);

    bool is_fine_;
    Sampling map_sampling_;
    std::vector<Program> grounds_; // The variants are plain, with grain, with cliffs, and with both.
    Program water_;
    Texture detail_;
    Texture ripples_;
    std::array<Buffer, scene::Patch::skirt_choices> indices_;
    std::array<GLsizei, scene::Patch::skirt_choices> index_counts_{};
    Uploads<scene::Patch, GpuPatch> patches_;
    Uploads<scene::GroundMaps, GpuMaps> maps_;
};

} // namespace updraft::render
