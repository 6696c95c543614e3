#include "physics/land/grid.hpp"

#include "core/geometry.hpp"

#include <cmath>

namespace updraft::land {

Grid::Grid(const LandArea& area) : points(3), low_m(area.middle_m - area.size_m / 2.0) {
    constexpr int most_points = 257;
    for (int axis = 0; axis < 2; ++axis)
        while (points[axis] < most_points && area.size_m[axis] / (2 * (points[axis] - 1)) >= finest_cell_m)
            points[axis] = 2 * points[axis] - 1;
    cell_m = area.size_m / glm::dvec2(points - 1);
    cells_per_m = 1.0 / cell_m;
}

March::March(const Grid& grid, double wind_from_deg) {
    const glm::dvec2 cells_per_m = -glm::dvec2(direction_of(wind_from_deg)) * grid.cells_per_m;
    const int along = std::abs(cells_per_m.x) > std::abs(cells_per_m.y) ? 0 : 1;
    const int across = 1 - along;
    const std::array<std::ptrdiff_t, 2> strides{1, grid.points.x};
    ranks = grid.points[along];
    files = grid.points[across];
    step_m = static_cast<float>(1 / std::abs(cells_per_m[along]));
    file_apart_m = static_cast<float>(grid.cell_m[across]);
    const bool is_backward = cells_per_m[along] < 0;
    first_ = is_backward ? (ranks - 1) * strides.at(along) : 0;
    rank_stride_ = is_backward ? -strides.at(along) : strides.at(along);
    file_stride_ = strides.at(across);
    side_ = cells_per_m[across] > 0 ? -1 : 1;
    slant_ = static_cast<float>(std::abs(cells_per_m[across] / cells_per_m[along]));
}

} // namespace updraft::land
