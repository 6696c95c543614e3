#include "lab/landing_cloud.hpp"

#include <glm/geometric.hpp>
#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace updraft::lab {
namespace {

// A grid over four standard deviations each way, in the frame in which the places are round.
class Density {
public:
    static constexpr int cells = 56;

    explicit Density(const std::vector<glm::dvec2>& places_m) {
        const auto count = static_cast<double>(places_m.size());
        for (const glm::dvec2& place_m : places_m) mean_m_ += place_m / count;
        glm::dmat2 covariance(0.01);
        for (const glm::dvec2& place_m : places_m)
            covariance += glm::outerProduct(place_m - mean_m_, place_m - mean_m_) / count;
        const double east_m = std::sqrt(covariance[0][0]);
        const double lean_m = covariance[0][1] / east_m;
        cell_m_ =
            glm::dmat2(east_m, lean_m, 0, std::sqrt(covariance[1][1] - lean_m * lean_m)) * (8.0 / cells);
        for (const glm::dvec2& place_m : places_m) add(to_grid(place_m));
    }

    double at(const glm::ivec2& node) const {
        return node.x < 0 || node.y < 0 || node.x >= cells || node.y >= cells
                   ? 0
                   : values_[node.y * cells + node.x];
    }

    double at_place(const glm::dvec2& place_m) const {
        const glm::dvec2 grid = to_grid(place_m);
        const glm::ivec2 node = glm::floor(grid);
        const glm::dvec2 within = grid - glm::dvec2(node);
        const auto along = [&](int row) {
            return std::lerp(at({node.x, row}), at({node.x + 1, row}), within.x);
        };
        return std::lerp(along(node.y), along(node.y + 1), within.y);
    }

    // The outline is traced by marching squares.
    Outline contour(double share, double level) const {
        Outline outline{.share = share};
        for (int row = -1; row < cells; ++row)
            for (int column = -1; column < cells; ++column) {
                const std::array<glm::ivec2, 4> corners{
                    {{column, row}, {column + 1, row}, {column + 1, row + 1}, {column, row + 1}}};
                std::optional<glm::dvec2> entry_m;
                for (std::size_t edge = 0; edge < 4; ++edge) {
                    const double from = at(corners[edge]) - level;
                    const double to = at(corners[(edge + 1) % 4]) - level;
                    if ((from > 0) == (to > 0)) continue;
                    const glm::dvec2 grid = glm::mix(glm::dvec2(corners[edge]),
                                                     glm::dvec2(corners[(edge + 1) % 4]), from / (from - to));
                    const glm::dvec2 place_m = mean_m_ + cell_m_ * (grid - cells / 2.0);
                    if (entry_m) outline.pieces_m.push_back({*entry_m, place_m});
                    entry_m = entry_m ? std::nullopt : std::optional(place_m);
                }
                if (at(corners[0]) > level) outline.area_m2 += glm::determinant(cell_m_);
            }
        return outline;
    }

private:
    glm::dvec2 to_grid(const glm::dvec2& place_m) const {
        return glm::inverse(cell_m_) * (place_m - mean_m_) + cells / 2.0;
    }

    void add(const glm::dvec2& grid) {
        constexpr double radius = 5;
        const glm::ivec2 first = glm::clamp(glm::ceil(grid - radius), 0.0, double{cells});
        const glm::ivec2 end = glm::clamp(glm::ceil(grid + radius), 0.0, double{cells});
        for (int row = first.y; row < end.y; ++row)
            for (int column = first.x; column < end.x; ++column) {
                const glm::dvec2 offset = (glm::dvec2(column, row) - grid) / radius;
                const double weight = std::max(1 - glm::dot(offset, offset), 0.0);
                values_[row * cells + column] += weight * weight;
            }
    }

    glm::dvec2 mean_m_{};
    glm::dmat2 cell_m_{1};
    std::array<double, std::size_t{cells} * cells> values_{};
};

} // namespace

LandingCloud fly_cloud(Volley& volley, const Throw& meant, const Spread& spread,
                       const std::atomic<bool>* stop) {
    constexpr std::size_t attempts = 2048;
    const auto describe = [&](std::size_t index, Throw& setup) {
        setup.release = spread.attempt(meant.release, index);
        setup.time_s = 7.3 * static_cast<double>(index);
    };
    LandingCloud cloud;
    for (const Landing& landing : volley.fly(meant, attempts, describe, {.monitor = {stop}})) {
        if (!landing.carry) continue;
        cloud.places_m.push_back(meant.from_m + glm::dvec2(landing.carry->east_m, landing.carry->north_m));
        if (landing.surface == Surface::Water) cloud.water_share += 1.0 / attempts;
    }
    cloud.outlines = outlines_of(cloud.places_m);
    return cloud;
}

std::array<Outline, 2> outlines_of(const std::vector<glm::dvec2>& places_m) {
    if (places_m.empty()) return {};
    const Density density(places_m);
    std::vector<double> levels(places_m.size());
    std::ranges::transform(places_m, levels.begin(),
                           [&](const glm::dvec2& place_m) { return density.at_place(place_m); });
    std::ranges::sort(levels);
    return {density.contour(0.5, levels[levels.size() / 2]),
            density.contour(0.9, levels[levels.size() / 10])};
}

Box extent_of(const Outline& outline, const ThrowingLine& aim) {
    if (outline.pieces_m.empty()) return {{0, 0}, {0, 0}};
    Box extent;
    for (const std::array<glm::dvec2, 2>& piece_m : outline.pieces_m)
        extent.take_in(aim.ahead_and_right_m(piece_m[0]), 0);
    return extent;
}

} // namespace updraft::lab
