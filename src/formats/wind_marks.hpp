// How the wind is drawn, in the scene, on the game's map and in a plot.
#pragma once

#include <updraft/world.hpp>

#include <glm/common.hpp>

#include <array>
#include <cmath>
#include <vector>

namespace updraft {

constexpr glm::vec3 rising_air_colour{1.0F, 0.52F, 0.1F};
constexpr glm::vec3 sinking_air_colour{0.08F, 0.3F, 1.0F};

// Returns the colour of air that rises or sinks, which is full at a slope of about 1 in 4.
inline glm::vec3 colour_of_wind(const glm::dvec3& wind_mps, const glm::vec3& level_colour = glm::vec3(1)) {
    const double rise = wind_mps.z / (glm::length(wind_mps) + 1e-9);
    return glm::mix(level_colour, rise > 0 ? rising_air_colour : sinking_air_colour,
                    static_cast<float>(glm::smoothstep(0.02, 0.25, std::abs(rise))));
}

struct WindArrow {
    // The line runs from the tail to one barb by way of the tip, and then back to the tip and the other barb.
    std::array<glm::dvec2, 5> line_m;
    glm::dvec3 wind_mps;
};

// Returns a grid of arrows for the mean wind, at the height of a drive. The stated wind's is half a spacing
// long.
std::vector<WindArrow> wind_arrows(const World& world, const Wind& wind, const LandArea& area,
                                   double spacing_m);

constexpr double wind_arrow_height_m = 5;

} // namespace updraft
