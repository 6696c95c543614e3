// The grids on which the land's wind is worked out, and the march across one with the wind.
#pragma once

#include <updraft/land_wind.hpp>

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace updraft::land {

// The trees' shelter is not stable on finer cells. The slack lets a map of 4 m cells keep them all.
constexpr double finest_cell_m = 3.99;

// The four points round a place, and their weights.
struct Corners {
    std::array<std::size_t, 4> indices;
    std::array<float, 4> weights;

    template <class Value>
    Value blend(const Value* values) const {
        return (values[indices[0]] * weights[0] + values[indices[1]] * weights[1]) +
               (values[indices[2]] * weights[2] + values[indices[3]] * weights[3]);
    }
};

// Each side has a power of two of cells. Rows run from south to north.
struct Grid {
    explicit Grid(const LandArea& area);

    std::size_t size() const { return static_cast<std::size_t>(points.x) * points.y; }
    std::size_t index(int column, int row) const { return static_cast<std::size_t>(row) * points.x + column; }
    glm::dvec2 place_m(int column, int row) const { return low_m + cell_m * glm::dvec2(column, row); }
    // Returns a place in cells, from the south-west corner.
    glm::dvec2 to_cells(const glm::dvec2& at_m) const { return (at_m - low_m) * cells_per_m; }
    bool holds(const glm::dvec2& cells) const {
        return cells.x >= 0 && cells.y >= 0 && cells.x <= points.x - 1 && cells.y <= points.y - 1;
    }
    // The grid must hold the place.
    Corners corners(const glm::dvec2& cells) const {
        const glm::ivec2 cell = glm::min(glm::ivec2(cells), points - 2);
        const glm::vec2 far = cells - glm::dvec2(cell);
        const glm::vec2 near = 1.0F - far;
        const std::size_t first = index(cell.x, cell.y);
        return {{first, first + 1, first + points.x, first + points.x + 1},
                {near.x * near.y, far.x * near.y, near.x * far.y, far.x * far.y}};
    }

    glm::ivec2 points;
    glm::dvec2 low_m;
    glm::dvec2 cell_m;
    glm::dvec2 cells_per_m;
};

// Crosses a grid in ranks, along whichever axis is nearer to the wind's way.
class March {
public:
    March(const Grid& grid, double wind_from_deg);

    std::size_t index(int rank, int file) const { return first_ + rank * rank_stride_ + file * file_stride_; }
    // Returns the value one step upwind of a point, from the values of the rank before.
    template <class Value>
    Value upwind(const std::vector<Value>& rank_before, int file) const {
        return rank_before[file] * (1 - slant_) +
               rank_before[std::clamp(file + side_, 0, files - 1)] * slant_;
    }

    int ranks;
    int files;
    float step_m; // The wind travels this far from one rank to the next.
    float file_apart_m;

private:
    std::ptrdiff_t first_;
    std::ptrdiff_t rank_stride_;
    std::ptrdiff_t file_stride_;
    int side_;
    float slant_;
};

} // namespace updraft::land
