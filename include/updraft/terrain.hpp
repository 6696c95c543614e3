#pragma once

#include <updraft/export.hpp>
#include <updraft/surroundings.hpp>

#include <vector>

namespace updraft {

/// A grid of heights, centred on the origin.
struct Heightmap {
    int columns = 0;
    int rows = 0;
    glm::dvec2 cell_m{1, 1};      ///< The distance between neighbouring points, east and north.
    std::vector<float> heights_m; ///< The rows run from south to north, and each row from west to east.
};

/// Ground made of triangles: each cell is cut from its south-west corner to its north-east one.
/// Beyond its edges it goes on as its own mirror image, so it has no end.
class UPDRAFT_API Terrain {
public:
    static constexpr int max_side = 8193;
    static constexpr double min_cell_m = 0.05;
    static constexpr double max_cell_m = 10000;

    /// Throws InputError if the grid is not within the limits above, or a height is not finite.
    explicit Terrain(Heightmap map);

    const Heightmap& map() const { return map_; }
    glm::dvec2 size_m() const { return map_.cell_m * glm::dvec2(map_.columns - 1, map_.rows - 1); }
    const glm::dvec2& cells_per_m() const { return cells_per_m_; }
    double lowest_m() const { return lowest_m_; }
    double highest_m() const { return highest_m_; }

    /// Grid coordinates count cells from the south-west corner.
    glm::dvec2 to_grid(const glm::dvec2& place_m) const { return place_m * cells_per_m_ + middle_cell_; }
    glm::dvec2 to_place_m(const glm::dvec2& grid) const { return grid * map_.cell_m - 0.5 * size_m(); }
    /// Returns the index into `heights_m` of any grid point, however far outside the map it is.
    std::size_t index(int column, int row) const;
    float vertex_height_m(int column, int row) const { return map_.heights_m[index(column, row)]; }

    double height_m(const glm::dvec2& place_m) const;
    glm::dvec3 normal(const glm::dvec2& place_m) const;
    /// Sweeps a sphere against every triangle under its move, so that nothing is too thin to hit.
    std::optional<Contact> sweep(const glm::dvec3& from_m, const glm::dvec3& to_m, double radius_m) const;
    bool is_clear(const glm::dvec3& centre_m, double radius_m) const;
    /// Returns the height of the highest corner of the cells that a square touches.
    double top_m(const glm::dvec2& place_m, double half_width_m) const;
    /// Does what `Surroundings::bounding_plane` does. A sphere that spans many cells gets no plane, since the
    /// plane would lie far above them.
    std::optional<SurfacePlane> bounding_plane(const glm::dvec3& centre_m, double radius_m) const;

private:
    Heightmap map_;
    glm::dvec2 cells_per_m_{};
    glm::dvec2 middle_cell_{};
    double lowest_m_ = 0;
    double highest_m_ = 0;
};

} // namespace updraft
