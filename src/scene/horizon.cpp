#include "scene/horizon.hpp"

#include "core/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::scene {

Horizon::Horizon(const Terrain& terrain, const glm::dvec3& eye_m, double far_m)
    : terrain_(terrain), eye_m_(eye_m), rays_(ray_count) {
    for (int step = 0; step < step_count; ++step)
        distances_m_.at(step) = 0.7 * far_m * std::pow((step + 2.0) / step_count, 2);
}

const Horizon::Ray& Horizon::ray(int index) {
    std::optional<Ray>& slopes = rays_[index & (ray_count - 1)];
    if (slopes) return *slopes;
    slopes.emplace();
    const glm::dvec2 direction = direction_of(360.0 * index / ray_count);
    double steepest = -1e9;
    for (int step = 0; step < step_count; ++step) {
        const double distance_m = distances_m_.at(step);
        steepest =
            std::max(steepest, (terrain_.height_m(glm::dvec2(eye_m_) + direction * distance_m) - eye_m_.z) /
                                   distance_m);
        slopes->at(step) = static_cast<float>(steepest);
    }
    return *slopes;
}

bool Horizon::hides(const glm::dvec3& top_m, double radius_m) {
    // The margin allows for a notch between two rays, and for ground that is drawn lower than it is.
    constexpr double slope_margin = 0.02;
    const glm::dvec3 offset_m = top_m - eye_m_;
    const double distance_m = glm::length(glm::dvec2(offset_m));
    const auto step =
        std::ranges::upper_bound(distances_m_, distance_m - radius_m) - distances_m_.begin() - 1;
    if (step < 0) return false;

    const double slope =
        offset_m.z / (offset_m.z > 0 ? distance_m - radius_m : distance_m + radius_m) + slope_margin;
    const double middle = heading_deg_of(offset_m) / 360 * ray_count;
    const double half = glm::degrees(std::asin(radius_m / distance_m)) / 360 * ray_count;
    for (auto index = static_cast<int>(std::floor(middle - half));
         index <= static_cast<int>(std::ceil(middle + half)); ++index)
        if (ray(index).at(step) < slope) return false;
    return true;
}

} // namespace updraft::scene
