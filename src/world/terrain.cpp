#include "physics/contact/plane.hpp"
#include "physics/kernel/ground-inl.hpp"

#include <updraft/error.hpp>
#include <updraft/parameters.hpp>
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

// Without SSE4, std::floor is a call.
int floor_to_int(double value) {
    const int whole = static_cast<int>(value);
    return whole - (whole > value ? 1 : 0);
}

// Every step of every body in a wind comes here.
HWY_INLINE kernel::HWY_NAMESPACE::GroundPlane<float> ground_under(const Terrain& terrain, double east_m,
                                                                  double north_m) {
    const Heightmap& map = terrain.map();
    const double east = (east_m + 0.5 * map.cell_m.x * (map.columns - 1)) / map.cell_m.x;
    const double north = (north_m + 0.5 * map.cell_m.y * (map.rows - 1)) / map.cell_m.y;
    const int column = floor_to_int(east);
    const int row = floor_to_int(north);
    const float* south = map.heights_m.data() + mirrored(row, map.rows) * map.columns;
    const float* above = map.heights_m.data() + mirrored(row + 1, map.rows) * map.columns;
    const int west = mirrored(column, map.columns);
    const int beside = mirrored(column + 1, map.columns);
    return kernel::HWY_NAMESPACE::ground_plane<float>(
        {south[west], south[beside], above[west], above[beside]}, static_cast<float>(east - column),
        static_cast<float>(north - row));
}

Plane plane_under(const Terrain& terrain, const glm::dvec2& place_m) {
    const auto ground = ground_under(terrain, place_m.x, place_m.y);
    const glm::dvec2 slope = glm::dvec2(ground.east_rise_m, ground.north_rise_m) / terrain.map().cell_m;
    return {{place_m, ground.height_m}, glm::normalize(glm::dvec3(-slope, 1))};
}

// The first fraction past `after` at which start + change * fraction is a whole number, or 1.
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

double Terrain::height_m(const glm::dvec2& place_m) const {
    return ground_under(*this, place_m.x, place_m.y).height_m;
}

glm::dvec3 Terrain::normal(const glm::dvec2& place_m) const { return plane_under(*this, place_m).normal; }

std::optional<Contact> Terrain::sweep(const glm::dvec3& from_m, const glm::dvec3& to_m,
                                      double radius_m) const {
    if (lowest_m_ == highest_m_) return sweep_plane({{0, 0, lowest_m_}, {0, 0, 1}}, from_m, to_m, radius_m);
    const glm::dvec2 from = to_grid(from_m);
    const glm::dvec2 move = to_grid(to_m) - from;
    for (double start = 0; start < 1;) {
        const double end =
            std::min({next_crossing(from.x, move.x, start), next_crossing(from.y, move.y, start),
                      next_crossing(from.x - from.y, move.x - move.y, start)});
        const Plane triangle = plane_under(*this, glm::mix(from_m, to_m, (start + end) / 2));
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
    const glm::ivec2 first = glm::floor(to_grid(place_m - half_width_m));
    const glm::ivec2 last = glm::ceil(to_grid(place_m + half_width_m));
    auto highest_m = static_cast<float>(lowest_m_);
    for (int row = first.y; row <= last.y; ++row) {
        const float* heights_m = map_.heights_m.data() + mirrored(row, map_.rows) * map_.columns;
        for (int column = first.x; column <= last.x; ++column)
            highest_m = std::max(highest_m, heights_m[mirrored(column, map_.columns)]);
    }
    return highest_m;
}

} // namespace updraft
