// The linear flow is after Jackson and Hunt (1975). docs/physics.md gives the equations.
#include "physics/land/relief.hpp"

#include "physics/ground.hpp"
#include "physics/kernel/functions-inl.hpp"
#include "physics/land/cosine_transform.hpp"

#include <cmath>
#include <numbers>
#include <utility>

namespace updraft::land {
namespace {

// The levels stand at 2, 5, 12.5, 31 and 78 m above the ground.
constexpr float lowest_level_m = 2;
constexpr float level_ratio = 2.5F;
constexpr float roughness_m = 0.03F;

// The library's functions differ between systems in their last bits, so these two are polynomials.
float log_of(float value) { return kernel::HWY_NAMESPACE::natural_log(value); }

// Returns e to the power of minus `amount`, to about five digits.
float decay(float amount) {
    constexpr float negligible = 20;
    if (amount > negligible) return 0;
    const double part = amount / 64.0;
    double value = 1 / (1 + part * (1 + part * (1 / 2.0 + part * (1 / 6.0 + part / 24))));
    for (int squaring = 0; squaring < 6; ++squaring) value *= value;
    return static_cast<float>(value);
}

float open_speed(float height_m) { return log_of(1 + height_m / roughness_m); }

int mirrored(int index, int points) { return index < 0 ? -index : std::min(index, 2 * (points - 1) - index); }

} // namespace

std::unique_ptr<const Relief> Relief::of(const Surroundings& ground, const LandArea& area, JobSystem& jobs) {
    const Grid grid(area);
    // Heights count from the middle's, so that floats stay precise on a high plateau.
    const double middle_m = ground_height_m(ground, area.middle_m);
    std::vector<float> heights_m;
    heights_m.reserve(grid.size());
    for (int row = 0; row < grid.points.y; ++row)
        for (int column = 0; column < grid.points.x; ++column)
            heights_m.push_back(
                static_cast<float>(ground_height_m(ground, grid.place_m(column, row)) - middle_m));
    if (std::ranges::min(heights_m) == std::ranges::max(heights_m)) return nullptr;
    return std::make_unique<const Relief>(grid, std::move(heights_m), jobs);
}

Relief::Relief(const Grid& grid, std::vector<float> heights_m, JobSystem& jobs)
    : grid_(grid), heights_m_(std::move(heights_m)), columns_(grid_.size()) {
    std::vector<float> spectrum_m = heights_m_;
    std::vector<float> unused(grid_.size());
    cosine_transform(grid_.points, spectrum_m, unused);
    jobs.for_each(levels, [&](std::size_t level) {
        jobs.yield();
        fill_level(static_cast<int>(level), spectrum_m);
    });
    jobs.yield();
    keep_level_ground_plain();
}

void Relief::fill_level(int level, const std::vector<float>& spectrum_m) {
    float height_m = lowest_level_m;
    for (int below = 0; below < level; ++below) height_m *= level_ratio;
    const glm::ivec2& points = grid_.points;
    const glm::vec2 radians_per_m = std::numbers::pi / (grid_.cell_m * glm::dvec2(points - 1));
    const float scale = 0.25F / static_cast<float>((points.x - 1) * (points.y - 1));
    std::vector<float> surface_m(grid_.size());
    std::vector<float> potential_m2(grid_.size());
    for (int row = 0; row < points.y; ++row)
        for (int column = row == 0 ? 1 : 0; column < points.x; ++column) {
            const float wavenumber = glm::length(radians_per_m * glm::vec2(column, row));
            const float fading = decay(wavenumber * height_m);
            if (fading == 0) continue;
            // The pressure comes from the fast air far above, and acts on the slow air of this inner layer.
            const float inner_layer_m = 0.15F * decay(-log_of(wavenumber * roughness_m) / 3) / wavenumber;
            const float gain = open_speed(1 / wavenumber + height_m) / open_speed(inner_layer_m + height_m);
            const std::size_t index = grid_.index(column, row);
            surface_m[index] = spectrum_m[index] * scale * fading;
            potential_m2[index] = surface_m[index] * gain * gain / wavenumber;
        }
    cosine_transform(points, surface_m, potential_m2);

    const glm::vec2 per_m = grid_.cells_per_m;
    for (int row = 0; row < points.y; ++row)
        for (int column = 0; column < points.x; ++column) {
            const auto near = [&](const std::vector<float>& values, int east, int north) {
                return values[grid_.index(mirrored(column + east, points.x),
                                          mirrored(row + north, points.y))];
            };
            const auto potential = [&](int east, int north) { return near(potential_m2, east, north); };
            Column& terms = columns_[grid_.index(column, row)];
            terms.tensor_and_east_slope[level] = {
                (2 * potential(0, 0) - potential(1, 0) - potential(-1, 0)) * per_m.x * per_m.x,
                (2 * potential(0, 0) - potential(0, 1) - potential(0, -1)) * per_m.y * per_m.y,
                (potential(1, -1) + potential(-1, 1) - potential(1, 1) - potential(-1, -1)) * per_m.x *
                    per_m.y / 4,
                (near(surface_m, 1, 0) - near(surface_m, -1, 0)) * per_m.x / 2};
            terms.north_slope[level] = (near(surface_m, 0, 1) - near(surface_m, 0, -1)) * per_m.y / 2;
        }
}

// The linear flow's mean is zero over the whole map, so a valley's floor would have next to no wind. The
// stated wind is that over level ground, so the mean there is taken away.
void Relief::keep_level_ground_plain() {
    constexpr float level_slope = 0.03F;
    std::array<glm::dvec3, levels> sums{};
    double total = 0;
    for (const Column& column : columns_) {
        const glm::vec2 slope =
            glm::vec2(column.tensor_and_east_slope[0].w, column.north_slope[0]) / level_slope;
        const double weight = 1 / (1 + glm::dot(slope, slope) * glm::dot(slope, slope));
        total += weight;
        for (int level = 0; level < levels; ++level)
            sums[level] += glm::dvec3(column.tensor_and_east_slope[level]) * weight;
    }
    std::array<glm::vec4, levels> means{};
    for (int level = 0; level < levels; ++level) means[level] = {sums[level] / total, 0};
    for (Column& column : columns_)
        for (int level = 0; level < levels; ++level) column.tensor_and_east_slope[level] -= means[level];
}

// The flow leaves a slope that falls faster than it can follow. The slack air under it slowly mixes away.
std::vector<float> Relief::march_lee(double wind_from_deg) const {
    constexpr float steepest_fall = 0.17F;
    constexpr float mixing_m = 200;
    const March march(grid_, wind_from_deg);
    const float kept = 1 / (1 + march.step_m / mixing_m);
    std::vector<float> lee_m(grid_.size());
    std::vector<float> top_before_m(march.files);
    std::vector<float> top_m(march.files);
    for (int rank = 0; rank < march.ranks; ++rank) {
        for (int file = 0; file < march.files; ++file) {
            const std::size_t index = march.index(rank, file);
            if (rank > 0)
                lee_m[index] = std::max(march.upwind(top_before_m, file) - heights_m_[index] -
                                            steepest_fall * march.step_m,
                                        0.0F) *
                               kept;
            top_m[file] = heights_m_[index] + lee_m[index];
        }
        top_before_m.swap(top_m);
    }
    return lee_m;
}

HillTerms Relief::at(const glm::dvec2& place_m, float height_m, const Bearing& bearing) const {
    glm::dvec2 cells = grid_.to_cells(place_m);
    glm::vec2 mirror(1);
    Bearing own_bearing = bearing;
    if (!grid_.holds(cells)) {
        for (int axis = 0; axis < 2; ++axis) {
            const double folded = std::remainder(cells[axis], 2.0 * (grid_.points[axis] - 1));
            cells[axis] = std::abs(folded);
            mirror[axis] = folded < 0 ? -1 : 1;
        }
        const double from_deg = mirror.x * bearing.wind_from_deg();
        own_bearing = Bearing(mirror.y < 0 ? 180 - from_deg : from_deg);
    }
    const Corners corners = grid_.corners(cells);

    constexpr float log_of_ratio = 0.91629073F;
    constexpr float highest_level_m = 78.125F;
    const float place = log_of(std::clamp(height_m, lowest_level_m, highest_level_m) * (1 / lowest_level_m)) *
                        (1 / log_of_ratio);
    const int level = std::min(static_cast<int>(place), levels - 2);
    const float upper_share = place - static_cast<float>(level);
    glm::vec4 lower(0);
    glm::vec4 upper(0);
    glm::vec2 north(0);
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const Column& column = columns_[corners.indices[corner]];
        lower += column.tensor_and_east_slope[level] * corners.weights[corner];
        upper += column.tensor_and_east_slope[level + 1] * corners.weights[corner];
        north +=
            glm::vec2(column.north_slope[level], column.north_slope[level + 1]) * corners.weights[corner];
    }
    // Above the highest level, the hills' effect falls off as the height grows.
    const float reach = height_m > highest_level_m ? highest_level_m / height_m : 1;
    const glm::vec4 terms = (lower + (upper - lower) * upper_share) * reach;
    return {{terms.x, terms.y, terms.z * mirror.x * mirror.y},
            glm::vec2(terms.w, (north.x + (north.y - north.x) * upper_share) * reach) * mirror,
            lee_m_.at(own_bearing, corners, [this](double from_deg) { return march_lee(from_deg); })};
}

float Relief::presence(const glm::dvec2& place_m) const {
    const glm::dvec2 share = grid_.to_cells(place_m) / glm::dvec2(grid_.points - 1);
    return static_cast<float>(
        glm::smoothstep(0.0, 0.1, std::min({share.x, share.y, 1 - share.x, 1 - share.y})));
}

} // namespace updraft::land
