#include "scene/terrain_patches.hpp"

#include "formats/mesh.hpp"
#include "world/slope.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <set>

namespace updraft::scene {
namespace {

constexpr int patch_side = Patch::cells + 1;
constexpr std::size_t most_cached = 3000;
constexpr float least_cliff_slope = 0.72F; // This matches ground.vert.

// Returns the grid's border, anticlockwise from above.
std::vector<std::uint32_t> border() {
    std::vector<std::uint32_t> loop;
    std::uint32_t at = 0;
    for (const int step : {1, patch_side, -1, -patch_side})
        for (int i = 0; i < Patch::cells; ++i, at += step) loop.push_back(at);
    return loop;
}

// Returns the greatest height by which the grid misses the points halfway between its own.
float measure_error_m(const Terrain& terrain, const glm::ivec2& first, int stride) {
    float error_m = 0;
    if (stride == 1) return error_m;
    const auto height_m = [&](const glm::ivec2& half) {
        const glm::ivec2 point = first + half * (stride / 2);
        return terrain.vertex_height_m(point.x, point.y);
    };
    for (int row = 0; row <= 2 * Patch::cells; ++row)
        for (int column = 0; column <= 2 * Patch::cells; ++column) {
            const glm::ivec2 half(column, row);
            error_m =
                std::max(error_m, std::abs(height_m(half) -
                                           (height_m(half - half % 2) + height_m(half + half % 2)) / 2));
        }
    return error_m;
}

Patch make_patch(const Terrain& terrain, int level, const glm::ivec2& index) {
    const Heightmap& map = terrain.map();
    const int stride = 1 << level;
    const glm::ivec2 first = index * (Patch::cells * stride);
    Patch patch;
    patch.corner_m = terrain.to_place_m(first);
    patch.size_m = map.cell_m * static_cast<double>(Patch::cells * stride);
    patch.error_m = measure_error_m(terrain, first, stride);
    patch.lowest_m = patch.highest_m = terrain.vertex_height_m(first.x, first.y);
    for (int row = 0; row < patch_side; ++row)
        for (int column = 0; column < patch_side; ++column) {
            const auto source =
                static_cast<int>(terrain.index(first.x + column * stride, first.y + row * stride));
            const float height_m = map.heights_m[source];
            const glm::ivec2 point(source % map.columns, source / map.columns);
            const glm::vec2 slope =
                slope_at(terrain, first + glm::ivec2(column, row) * stride, std::max(stride / 2, 1));
            patch.has_cliffs = patch.has_cliffs || glm::length(slope) > least_cliff_slope;
            patch.vertices.push_back(
                {{glm::dvec2(column, row) * map.cell_m * static_cast<double>(stride), height_m},
                 glm::vec2(point) / glm::vec2(map.columns - 1, map.rows - 1),
                 slope});
            patch.lowest_m = std::min(patch.lowest_m, height_m);
            patch.highest_m = std::max(patch.highest_m, height_m);
        }
    const float skirt_m = 2 * patch.error_m + static_cast<float>(0.4 * map.cell_m.y * stride);
    for (const std::uint32_t edge : border()) {
        Patch::Vertex lowered = patch.vertices[edge];
        lowered.position_m.z -= skirt_m;
        patch.vertices.push_back(lowered);
    }
    return patch;
}

// A crack can show only toward a patch of another level, and a skirt only from its own side.
void choose_skirts(const glm::dvec2& eye_m, std::vector<PlacedPatch>& chosen) {
    std::set<std::array<int, 3>> keys;
    for (const PlacedPatch& placed : chosen) keys.insert(placed.key);
    for (PlacedPatch& placed : chosen) {
        const glm::dvec2 from_middle = (eye_m - placed.patch->corner_m) / placed.patch->size_m - 0.5;
        unsigned bit = 1;
        for (const glm::ivec2 outward :
             {glm::ivec2(0, -1), glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(-1, 0)}) {
            const bool has_twin =
                keys.contains({placed.key[0], placed.key[1] + outward.x, placed.key[2] + outward.y});
            if (!has_twin && glm::dot(from_middle, glm::dvec2(outward)) > 0.5) placed.skirts |= bit;
            bit *= 2;
        }
    }
}

} // namespace

std::vector<std::uint32_t> Patch::indices(unsigned skirts) {
    Mesh grid;
    grid.add_grid(0, patch_side, patch_side);
    const std::vector<std::uint32_t> top = border();
    for (std::uint32_t i = 0; i < top.size(); ++i) {
        if ((skirts >> (i / cells) & 1U) == 0) continue;
        const auto next = static_cast<std::uint32_t>((i + 1) % top.size());
        grid.indices.insert(grid.indices.end(),
                            {top[i], patch_side * patch_side + i, patch_side * patch_side + next, top[i],
                             patch_side * patch_side + next, top[next]});
    }
    return grid.indices;
}

void TerrainPatches::visit(const View& view, int level, const glm::ivec2& index,
                           std::vector<PlacedPatch>& chosen) {
    Entry& entry = cache_[{level, index.x, index.y}];
    if (!entry.patch) entry.patch = std::make_shared<const Patch>(make_patch(view.terrain, level, index));
    entry.last_used = frame_;
    const Patch& patch = *entry.patch;

    const double top_m = std::max<double>(patch.highest_m, view.water_level_m.value_or(patch.highest_m));
    const glm::dvec3 centre_m(patch.corner_m + patch.size_m / 2.0, (patch.lowest_m + top_m) / 2);
    const glm::dvec3 half_m(patch.size_m / 2.0, (top_m - patch.lowest_m) / 2 + 2 * patch.error_m);
    const auto distance_to_m = [&](const glm::dvec3& point_m) {
        return glm::length(glm::max(glm::abs(point_m - centre_m) - half_m, 0.0));
    };
    const double distance_m = distance_to_m(view.camera.eye_m());
    if (distance_m > view.far_m || !view.camera.sees(centre_m, half_m)) return;

    if (view.horizon != nullptr &&
        view.horizon->hides(centre_m + glm::dvec3(0, 0, half_m.z), glm::length(glm::dvec2(half_m))))
        return;

    constexpr double finest_within_m = 4;
    // Haze hides errors, so far ground may be coarser still.
    const double pixel_m = view.camera.pixel_m(distance_m) * (1 + 1.5 * distance_m / view.far_m);
    const bool is_rough = patch.error_m > view.quality.terrain_error_px * pixel_m &&
                          patch.size_m.y / (2 * Patch::cells) > view.quality.least_cell_px * pixel_m;
    // Haze and the choice of colour map go by vertex and by patch, so even flat ground needs some splitting.
    const bool is_large = patch.size_m.y > 2.5 * distance_m;
    const bool is_touched = std::ranges::any_of(view.finest_at_m, [&](const glm::dvec3& point_m) {
        return distance_to_m(point_m) < finest_within_m;
    });
    if (level == 0 || !(is_rough || is_large || is_touched)) {
        chosen.push_back({entry.patch, distance_m, {level, index.x, index.y}});
        return;
    }
    for (const glm::ivec2 child : {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(1, 1)})
        visit(view, level - 1, 2 * index + child, chosen);
}

std::vector<PlacedPatch> TerrainPatches::select(const View& view) {
    ++frame_;
    if (cache_.size() > most_cached)
        std::erase_if(cache_, [&](const auto& item) { return item.second.last_used < frame_ - 2; });

    const Heightmap& map = view.terrain.map();
    const double reach_cells = view.far_m / std::min(map.cell_m.x, map.cell_m.y);
    const int top_level = std::max(static_cast<int>(std::log2(reach_cells / Patch::cells)) - 1, 0);
    const double root_cells = Patch::cells << top_level;
    const glm::dvec2 eye_m = view.camera.eye_m();
    const glm::ivec2 first = glm::floor(view.terrain.to_grid(eye_m - view.far_m) / root_cells);
    const glm::ivec2 last = glm::floor(view.terrain.to_grid(eye_m + view.far_m) / root_cells);

    std::vector<PlacedPatch> chosen;
    for (int row = first.y; row <= last.y; ++row)
        for (int column = first.x; column <= last.x; ++column) visit(view, top_level, {column, row}, chosen);
    std::ranges::sort(chosen, {}, &PlacedPatch::distance_m);
    choose_skirts(eye_m, chosen);
    return chosen;
}

} // namespace updraft::scene
