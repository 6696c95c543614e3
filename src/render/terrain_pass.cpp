#include "render/terrain_pass.hpp"

#include <cstddef>
#include <utility>

namespace updraft::render {
namespace {

// Every texture of the ground and the water repeats a whole number of times in this distance.
constexpr double common_repeat_m = 600;

Sampling repeating(Sampling sampling, bool blends_texels) {
    sampling.repeats = true;
    sampling.blends_texels = blends_texels;
    return sampling;
}

} // namespace

TerrainPass::GpuPatch::GpuPatch(const scene::Patch& patch) {
    using Vertex = scene::Patch::Vertex;
    glBindVertexArray(array.name());
    fill_buffer(GL_ARRAY_BUFFER, vertices, patch.vertices, GL_STATIC_DRAW);

    set_attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position_m));
    set_attribute(1, 2, sizeof(Vertex), offsetof(Vertex, map_uv));
    set_attribute(2, 2, sizeof(Vertex), offsetof(Vertex, slope));
}

TerrainPass::GpuMaps::GpuMaps(const scene::GroundMaps& maps, const Sampling& sampling, bool is_fine)
    : colour(is_fine ? Texture(maps.colour, sampling) : Texture(maps.lit(), sampling)) {
    if (!is_fine) return;
    weights.emplace(maps.weights, Sampling());
    light.emplace(maps.light, sampling);
}

TerrainPass::TerrainPass(const scene::Quality& quality)
    : is_fine_(quality.is_fine()), map_sampling_{.blends_levels = is_fine_, .anisotropy = quality.anisotropy},
      water_("water.vert", "water.frag", {"ripple_map"}, {{"FINE", is_fine_}}),
      detail_(shipped_texture("detail.png"), repeating(map_sampling_, is_fine_)),
      ripples_(shipped_texture("ripples.png"), repeating(map_sampling_, true)) {
    for (const bool has_cliffs : {false, true})
        for (const bool has_grain : {false, true})
            grounds_.push_back({"ground.vert",
                                "ground.frag",
                                {"colour_map", "detail_map", "weight_map", "light_map"},
                                {{"FINE", is_fine_}, {"GRAIN", has_grain}, {"CLIFF", has_cliffs}}});
    // WebGL ties a buffer to the target that it is first bound to, and that target belongs to an array.
    const VertexArray while_filling;
    glBindVertexArray(while_filling.name());
    for (unsigned skirts = 0; skirts < indices_.size(); ++skirts) {
        const std::vector<std::uint32_t> indices = scene::Patch::indices(skirts);
        fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_.at(skirts), indices, GL_STATIC_DRAW);
        index_counts_.at(skirts) = static_cast<GLsizei>(indices.size());
    }
}

void TerrainPass::draw_patch(const Program& program, const scene::Scene& scene,
                             const scene::PlacedPatch& placed, unsigned skirts, DrawCount& count) {
    count.add_call(index_counts_.at(skirts));
    const glm::dvec2& corner_m = placed.patch->corner_m;
    program.set("corner_m", scene.camera.relative_m({corner_m, 0}));
    program.set("detail_corner_m", glm::vec2(glm::mod(corner_m, common_repeat_m)));
    glBindVertexArray(patches_.of(placed.patch).array.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.at(skirts).name());
    glDrawElements(GL_TRIANGLES, index_counts_.at(skirts), GL_UNSIGNED_INT, nullptr);
}

void TerrainPass::draw_ground(const scene::Scene& scene, std::span<const scene::PlacedPatch> patches,
                              DrawCount& count) {
    patches_.drop_unused();
    maps_.drop_unused();
    const scene::Landscape& landscape = *scene.landscape;
    const scene::GroundMaps* bound = nullptr;
    for (const scene::PlacedPatch& placed : patches) {
        const scene::Patch& patch = *placed.patch;
        const auto& maps = landscape.maps_over(patch.corner_m, patch.corner_m + patch.size_m);
        const bool is_local = maps != landscape.whole();
        if (std::exchange(bound, maps.get()) != maps.get()) {
            const GpuMaps& textures = maps_.of(maps, map_sampling_, is_fine_);
            textures.colour.bind(0);
            detail_.bind(1);
            if (textures.weights) textures.weights->bind(2);
            if (textures.light) textures.light->bind(3);
        }
        const Program& program = grounds_.at((placed.distance_m < scene.quality.detail_range_m ? 1 : 0) +
                                             (patch.has_cliffs ? 2 : 0));
        program.use();
        program.set("local_map",
                    is_local ? glm::vec4((patch.corner_m - maps->region.corner_m) / maps->region.size_m,
                                         1.0 / maps->region.size_m)
                             : glm::vec4(0));
        draw_patch(program, scene, placed, placed.skirts, count);
    }
}

void TerrainPass::draw_water(const scene::Scene& scene, const glm::mat4& to_mirror, DrawCount& count) {
    const std::optional<double>& level_m = scene.landscape->world().def().water_level_m;
    if (!level_m) return;
    water_.use();
    water_.set("level_m", static_cast<float>(*level_m));
    water_.set("to_mirror", to_mirror);
    ripples_.bind(0);
    // Far away, depth cannot tell shallow water from its bed.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0, -2);
    for (const scene::PlacedPatch& placed : scene.patches)
        if (placed.patch->lowest_m < *level_m) draw_patch(water_, scene, placed, 0, count);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

} // namespace updraft::render
