#include "scene/map_regions.hpp"

#include "world/areas.hpp"
#include "world/land_cover.hpp"
#include "world/woods.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::scene {
namespace {

constexpr double start_side_m = 2 * Scatter::reach_m;

double longer_side_m(const glm::dvec2& size_m) { return std::max(size_m.x, size_m.y); }

bool is_all_local(const Terrain& terrain) {
    const double side_m = longer_side_m(terrain.size_m());
    return side_m >= Scatter::reach_m && side_m <= start_side_m;
}

// The box's sides lie on a coarse grid, so that a small edit of the hole seldom moves them.
Box box_round(const Hole& hole) {
    constexpr double grid_m = 100;
    const Box box = box_of(hole, far_woods_reach_m);
    return {glm::floor(box.low_m / grid_m) * grid_m, glm::ceil(box.high_m / grid_m) * grid_m};
}

// Neighbours share a box, as long as it is no larger than the start's.
std::vector<Box> boxes_round_far_holes(const Course& course, const Region& start) {
    // A patch of terrain is drawn with a map only if all of it lies within the map.
    constexpr double patch_margin_m = 64;
    std::vector<Box> boxes;
    for (const Hole& hole : course.holes) {
        if (const Box near = box_of(hole, patch_margin_m); start.contains(near.low_m, near.high_m)) continue;
        const Box own = box_round(hole);
        const auto shared = std::ranges::find_if(boxes, [&](Box box) {
            box.take_in(own);
            return longer_side_m(box.size_m()) <= start_side_m;
        });
        (shared == boxes.end() ? boxes.emplace_back() : *shared).take_in(own);
    }
    return boxes;
}

} // namespace

Region whole_region(const World& world, int map_texels) {
    const Terrain& terrain = world.terrain();
    return {-terrain.size_m() / 2.0, terrain.size_m(), map_texels / (is_all_local(terrain) ? 4 : 2)};
}

Region start_region(const World& world, int map_texels) {
    const Terrain& terrain = world.terrain();
    if (is_all_local(terrain)) return {-terrain.size_m() / 2.0, terrain.size_m(), map_texels};
    return {world.def().start_m - Scatter::reach_m, glm::dvec2(start_side_m), map_texels};
}

std::vector<Region> local_regions(const World& world, const Region& start) {
    const std::vector<Box> boxes = boxes_round_far_holes(world.def().course, start);
    // The other maps are as fine as the start's, unless together they would take more memory than it does.
    double area_m2 = 0;
    for (const Box& box : boxes) area_m2 += std::pow(longer_side_m(box.size_m()), 2);
    const double texel_m = std::max(start_side_m, std::sqrt(area_m2)) / start.texels;
    std::vector<Region> regions{start};
    for (const Box& box : boxes) {
        const double side_m = longer_side_m(box.size_m());
        regions.push_back(
            {box.middle_m() - side_m / 2, glm::dvec2(side_m), 4 * static_cast<int>(side_m / texel_m / 4)});
    }
    return regions;
}

} // namespace updraft::scene
