#include "physics/land/path_wind.hpp"

#include "physics/ground.hpp"

#include <glm/geometric.hpp>

namespace updraft::land {

PathWind::PathWind(const Wind& wind, const Surroundings& surroundings, const glm::dvec3& release_m)
    : land_(wind, surroundings), surroundings_(&surroundings) {
    if (land_) ramp.now = read(release_m);
}

void PathWind::look_ahead(const glm::dvec3& position_m, const glm::dvec3& move_m) {
    const double reach = finest_cell_m / glm::length(move_m);
    ramp.samples_left =
        reach < most_samples ? static_cast<std::uint32_t>(std::max(reach, 1.0)) : most_samples;
    glm::vec4 change = read(position_m + move_m * static_cast<double>(ramp.samples_left)) - ramp.now;
    // Where the wind changes quickly, as at a cliff's edge, a straight blend would cut its corners.
    if (ramp.samples_left > 1 && glm::length(glm::vec3(change)) > 0.08F * land_.stated_mps()) {
        ramp.samples_left = 1;
        change = read(position_m + move_m) - ramp.now;
    }
    ramp.change = change / static_cast<float>(ramp.samples_left);
}

glm::vec4 PathWind::read(const glm::dvec3& position_m) const {
    const auto [velocity_mps, gust_share] =
        land_.at(position_m, height_above_ground_m(*surroundings_, position_m));
    return {velocity_mps.x, velocity_mps.y, velocity_mps.z, gust_share};
}

} // namespace updraft::land
