// The colours of the light and of the players.
#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <array>

namespace updraft::scene {

struct Light {
    glm::vec3 sun;
    glm::vec3 sky;
};

// With the usual sun, either light gives level ground its own colour. The first multiplies displayed colours.
constexpr Light displayed_light{{0.88F, 0.78F, 0.56F}, {0.50F, 0.58F, 0.70F}};
constexpr Light linear_light{{1.40F, 1.24F, 0.96F}, {0.27F, 0.35F, 0.50F}};
constexpr glm::vec3 horizon_colour{0.76F, 0.86F, 0.94F};
// A sun that is lower than 28 degrees is warmer, and so is the haze. The eye makes up for some of the light
// that it loses. These two multiply the usual colours at 10 degrees and below.
constexpr glm::vec3 low_sun_tint{1.75F, 1.32F, 0.85F};
constexpr glm::vec3 low_horizon_tint{1.25F, 0.93F, 0.72F};
inline glm::vec3 tint_at(double sun_elevation_deg, const glm::vec3& when_low) {
    return glm::mix(when_low, glm::vec3(1),
                    static_cast<float>(glm::smoothstep(10.0, 28.0, sun_elevation_deg)));
}
constexpr glm::vec3 deep_water_colour{0.10F, 0.36F, 0.48F};

// Converts a colour from 0xRRGGBB.
inline glm::vec3 to_colour(unsigned rgb) {
    return glm::vec3(rgb >> 16U, (rgb >> 8U) & 255U, rgb & 255U) / 255.0F;
}

// Returns the colour of the landing cloud's outline that holds this share of the throws.
inline glm::vec3 outline_colour(double share) { return to_colour(share < 0.7 ? 0xFFCC40U : 0x73CCFFU); }

// Returns the colour of bronze, silver or gold, from 0.
inline glm::vec3 medal_colour(std::size_t rank) {
    constexpr std::array colours{0xE08A4EU, 0xDCE6F0U, 0xFFD23CU};
    return to_colour(colours.at(rank));
}

// Returns the colour of a player's shirt, marks and name. The first player's is also the sandbox's.
inline glm::vec3 player_colour(int player) {
    constexpr std::array colours{0x2F7FD0U, 0xE0642AU, 0xB05FC8U, 0xE8C62EU};
    return to_colour(colours.at(player));
}

} // namespace updraft::scene
