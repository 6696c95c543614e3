#include "core/geometry.hpp"
#include "physics/contact/plane.hpp"

#include <updraft/error.hpp>
#include <updraft/range.hpp>
#include <updraft/terrain.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace updraft {
namespace {

inline int mirrored(int index, int count) {
    if (index >= 0 && index < count) return index;
    const int period = 2 * std::max(count - 1, 1);
    const int wrapped = std::abs(index % period);
    return wrapped < count ? wrapped : period - wrapped;
}

// The triangle under a place, and where in its cell the place is.
struct Facet {
    glm::ivec2 cell;
    glm::dvec2 within; // Each coordinate runs from 0 to 1.
    double height_m;
    glm::dvec2 slope;

    bool holds(const glm::dvec2& grid) const {
        const glm::dvec2 other = grid - glm::dvec2(cell);
        return std::min(other.x, other.y) >= 0 && std::max(other.x, other.y) <= 1 &&
               (other.x > other.y) == (within.x > within.y);
    }
    glm::dvec3 normal() const { return glm::normalize(glm::dvec3(-slope, 1)); }
};

[[gnu::always_inline]] inline Facet facet_in(const Terrain& terrain, const glm::ivec2& cell,
                                             const glm::dvec2& within) {
    const Heightmap& map = terrain.map();
    const float* south_m = map.heights_m.data() + mirrored(cell.y, map.rows) * map.columns;
    const float* north_m = map.heights_m.data() + mirrored(cell.y + 1, map.rows) * map.columns;
    const int west = mirrored(cell.x, map.columns);
    const int east = mirrored(cell.x + 1, map.columns);
    const glm::vec2 at = within;
    const glm::dvec2 across_cell_m =
        at.x > at.y ? glm::vec2(south_m[east] - south_m[west], north_m[east] - south_m[east])
                    : glm::vec2(north_m[east] - north_m[west], north_m[west] - south_m[west]);
    // The height is written as a blend of the corners, so that asking for it alone takes no branch.
    const float along_cut = std::min(at.y, at.x);
    const float rise_m = along_cut * (north_m[east] - south_m[west]) +
                         (at.x - along_cut) * (south_m[east] - south_m[west]) +
                         (at.y - along_cut) * (north_m[west] - south_m[west]);
    return {cell, within, south_m[west] + rise_m, across_cell_m * terrain.cells_per_m()};
}

[[gnu::always_inline]] inline Facet facet_under(const Terrain& terrain, const glm::dvec2& place_m) {
    const glm::dvec2 grid = terrain.to_grid(place_m);
    const glm::ivec2 cell = floor_to_int(grid);
    return facet_in(terrain, cell, grid - glm::dvec2(cell));
}

// Returns the first fraction past `after` at which start + change * fraction is a whole number, or else 1.
double next_crossing(double start, double change, double after) {
    if (std::abs(change) < 1e-12) return 1;
    const double now = start + change * after + std::copysign(1e-7, change);
    return std::min(((change > 0 ? std::ceil(now) : std::floor(now)) - start) / change, 1.0);
}

} // namespace

Terrain::Terrain(Heightmap map) : map_(std::move(map)) {
    for (const int side : {map_.columns, map_.rows})
        Range{2, max_side, "points"}.check(side, "a heightmap's side");
    for (const double cell_m : {map_.cell_m.x, map_.cell_m.y})
        Range{min_cell_m, max_cell_m, "m"}.check(cell_m, "a heightmap's cell size");
    if (map_.heights_m.size() != static_cast<std::size_t>(map_.columns) * map_.rows)
        throw InputError("a heightmap needs one height for each of its columns x rows points");
    cells_per_m_ = 1.0 / map_.cell_m;
    middle_cell_ = glm::dvec2(map_.columns - 1, map_.rows - 1) / 2.0;
    lowest_m_ = highest_m_ = map_.heights_m.front();
    constexpr Range heights{-20000, 100000, "m"};
    for (const double height_m : map_.heights_m) {
        heights.check(height_m, "a height");
        lowest_m_ = std::min(lowest_m_, height_m);
        highest_m_ = std::max(highest_m_, height_m);
    }
}

std::size_t Terrain::index(int column, int row) const {
    return static_cast<std::size_t>(mirrored(row, map_.rows)) * map_.columns + mirrored(column, map_.columns);
}

double Terrain::height_m(const glm::dvec2& place_m) const { return facet_under(*this, place_m).height_m; }

glm::dvec3 Terrain::normal(const glm::dvec2& place_m) const { return facet_under(*this, place_m).normal(); }

std::optional<Contact> Terrain::sweep(const glm::dvec3& from_m, const glm::dvec3& to_m,
                                      double radius_m) const {
    if (lowest_m_ == highest_m_) return sweep_plane({{0, 0, lowest_m_}, {0, 0, 1}}, from_m, to_m, radius_m);
    // Nearly every move of a body in contact stays over one triangle, and most of its probes miss.
    if (const Facet first = facet_under(*this, from_m); first.holds(to_grid(to_m))) {
        const double rise_m = glm::dot(first.slope, glm::dvec2(to_m - from_m));
        const double above_m = std::min(from_m.z, to_m.z - rise_m) - first.height_m;
        if (above_m > 0 && above_m * above_m > radius_m * radius_m * (1 + glm::dot(first.slope, first.slope)))
            return std::nullopt;
        return sweep_plane({{from_m.x, from_m.y, first.height_m}, first.normal()}, from_m, to_m, radius_m);
    }
    const glm::dvec2 from = to_grid(from_m);
    const glm::dvec2 move = to_grid(to_m) - from;
    for (double start = 0; start < 1;) {
        const double end =
            std::min({next_crossing(from.x, move.x, start), next_crossing(from.y, move.y, start),
                      next_crossing(from.x - from.y, move.x - move.y, start)});
        const glm::dvec2 middle_m = glm::mix(from_m, to_m, (start + end) / 2);
        const Facet facet = facet_under(*this, middle_m);
        const SurfacePlane triangle{{middle_m, facet.height_m}, facet.normal()};
        if (auto contact = sweep_plane(triangle, from_m, to_m, radius_m, start, end)) return contact;
        start = end;
    }
    return std::nullopt;
}

bool Terrain::is_clear(const glm::dvec3& centre_m, double radius_m) const {
    const double bottom_m = centre_m.z - radius_m;
    return bottom_m > highest_m_ || bottom_m > top_m(centre_m, radius_m);
}

double Terrain::top_m(const glm::dvec2& place_m, double half_width_m) const {
    const glm::ivec2 first = floor_to_int(to_grid(place_m - half_width_m));
    const glm::ivec2 last = -floor_to_int(-to_grid(place_m + half_width_m));
    auto highest_m = static_cast<float>(lowest_m_);
    for (int row = first.y; row <= last.y; ++row) {
        const float* heights_m = map_.heights_m.data() + mirrored(row, map_.rows) * map_.columns;
        for (int column = first.x; column <= last.x; ++column)
            highest_m = std::max(highest_m, heights_m[mirrored(column, map_.columns)]);
    }
    return highest_m;
}

// The plane is that of the triangle under the centre, lifted. Away from the centre, the ground can rise above
// that triangle no faster than their slopes differ.
std::optional<SurfacePlane> Terrain::bounding_plane(const glm::dvec3& centre_m, double radius_m) const {
    constexpr double rounding = 4e-7; // This allows for heights being floats.
    if (centre_m.z - radius_m > highest_m_ || lowest_m_ == highest_m_)
        return SurfacePlane{{0, 0, highest_m_}, up};
    const glm::ivec2 first = floor_to_int(to_grid(centre_m - radius_m));
    const glm::ivec2 last = floor_to_int(to_grid(centre_m + radius_m));
    if (std::max(last.x - first.x, last.y - first.y) > 2) return std::nullopt;
    const Facet under = facet_under(*this, centre_m);
    double steeper2 = 0;
    // Most often the sphere is over that one triangle.
    const bool is_over_one = first == last && std::abs(under.within.x - under.within.y) >
                                                  radius_m * (cells_per_m_.x + cells_per_m_.y);
    for (int row = first.y; !is_over_one && row <= last.y; ++row)
        for (int column = first.x; column <= last.x; ++column)
            for (const glm::dvec2 corner : {glm::dvec2(1, 0), glm::dvec2(0, 1)}) {
                const glm::dvec2 steeper = facet_in(*this, {column, row}, corner).slope - under.slope;
                steeper2 = std::max(steeper2, glm::dot(steeper, steeper));
            }
    const double lift_m = std::sqrt(steeper2) * radius_m + rounding * (std::abs(under.height_m) + 10);
    return SurfacePlane{{centre_m.x, centre_m.y, under.height_m + lift_m}, under.normal()};
}

} // namespace updraft
