// docs/physics.md gives the equations.
#include "physics/land/shelter.hpp"

namespace updraft::land {
namespace {

// Shelter fades by a factor of e in this many tree heights.
constexpr float recovery_heights = 10;

// The area reaches far enough beyond the trees for their shelter to have faded.
LandArea area_round(std::span<const Crown> crowns) {
    glm::dvec2 low_m = crowns.front().place_m;
    glm::dvec2 high_m = low_m;
    for (const Crown& crown : crowns) {
        const double reach_m = std::min(2.5 * recovery_heights * crown.height_m, 400.0) + 30;
        low_m = glm::min(low_m, crown.place_m - reach_m);
        high_m = glm::max(high_m, crown.place_m + reach_m);
    }
    return {(low_m + high_m) / 2.0, high_m - low_m};
}

} // namespace

Shelter::Shelter(std::span<const Crown> crowns)
    : grid_(area_round(crowns)), trees_(grid_.size(), glm::vec2(0)) {
    for (const Crown& crown : crowns) {
        const Corners corners = grid_.corners(grid_.to_cells(crown.place_m));
        const glm::vec2 tree =
            glm::dvec2(1, crown.height_m) * (crown.frontal_area_m2 / (grid_.cell_m.x * grid_.cell_m.y));
        for (std::size_t corner = 0; corner < 4; ++corner)
            trees_[corners.indices[corner]] += tree * corners.weights[corner];
    }
}

std::vector<glm::vec2> Shelter::march(double wind_from_deg) const {
    const March march(grid_, wind_from_deg);
    constexpr float crown_drag = 0.5F;
    constexpr float spreading_m = 1.2F;
    // Less than this is no shelter, and would decay into denormal numbers, which are slow.
    constexpr float least_shelter = 1e-4F;
    const float spread =
        std::min(spreading_m * march.step_m / (march.file_apart_m * march.file_apart_m), 0.33F);
    std::vector<glm::vec2> shelter(grid_.size(), glm::vec2(0));
    std::vector<glm::vec2> before(march.files, glm::vec2(0));
    std::vector<glm::vec2> now(march.files);
    for (int rank = 1; rank < march.ranks; ++rank) {
        for (int file = 0; file < march.files; ++file) {
            const glm::vec2& trees = trees_[march.index(rank, file)];
            const glm::vec2 taken =
                trees.y > 0 ? trees * (crown_drag * march.step_m * trees.x / trees.y) : glm::vec2(0);
            const glm::vec2 sum = march.upwind(before, file) + taken;
            now[file] = sum.x < least_shelter
                            ? glm::vec2(0)
                            : sum / (1 + taken.x + march.step_m * sum.x / (recovery_heights * sum.y));
        }
        for (int file = 0; file < march.files; ++file)
            shelter[march.index(rank, file)] = before[file] =
                now[file] * (1 - 2 * spread) +
                (now[std::max(file - 1, 0)] + now[std::min(file + 1, march.files - 1)]) * spread;
    }
    return shelter;
}

float Shelter::wind_share(const glm::dvec2& place_m, float height_m, const Bearing& bearing) const {
    const glm::dvec2 cells = grid_.to_cells(place_m);
    if (!grid_.holds(cells)) return 1;
    const glm::vec2 shelter =
        shelter_.at(bearing, grid_.corners(cells), [this](double from_deg) { return march(from_deg); });
    // The shelter ends at twice the trees' height.
    if (height_m * shelter.x >= 2 * shelter.y) return 1;
    // What is left of it at the grid's edge fades out there.
    const glm::dvec2 inside = glm::min(cells, glm::dvec2(grid_.points - 1) - cells) * grid_.cell_m;
    const auto fade = static_cast<float>(std::min(std::min(inside.x, inside.y) * (1 / 30.0), 1.0));
    return 1 - fade * shelter.x * (1 - glm::smoothstep(0.3F, 2.0F, height_m * shelter.x / shelter.y));
}

} // namespace updraft::land
