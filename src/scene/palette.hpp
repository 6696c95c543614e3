// The light that is baked into the ground. The shaders get the same values, so everything matches.
#pragma once

#include <glm/vec3.hpp>

#include <array>

namespace updraft::scene {

constexpr glm::vec3 sun_colour{0.88F, 0.78F, 0.56F};
constexpr glm::vec3 sky_colour{0.50F, 0.58F, 0.70F};
constexpr glm::vec3 horizon_colour{0.76F, 0.86F, 0.94F};
constexpr glm::vec3 deep_water_colour{0.10F, 0.36F, 0.48F};

// From 0xRRGGBB.
inline glm::vec3 to_colour(unsigned rgb) {
    return glm::vec3(rgb >> 16U, (rgb >> 8U) & 255U, rgb & 255U) / 255.0F;
}

// Of a player's shirt, marks and name. The first is also the sandbox's.
inline glm::vec3 player_colour(int player) {
    constexpr std::array colours{0x2F7FD0U, 0xE0642AU, 0xB05FC8U, 0xE8C62EU};
    return to_colour(colours.at(player));
}

} // namespace updraft::scene
