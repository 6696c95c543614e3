// Where a predicted path runs into cloth.
#pragma once

#include "game/cloth_system.hpp"

#include <optional>
#include <span>

namespace updraft::game {

struct ClothInWay {
    std::size_t points_before; // This many of the path's points come before the cloth.
    glm::dvec3 place_m;        // The path meets the cloth here.
};

// Returns the first place at which a ball of this radius touches any of the cloth, as that hangs now.
std::optional<ClothInWay> cloth_in_way(std::span<const glm::dvec3> path_m, double radius_m,
                                       const ClothSystem& cloths);

} // namespace updraft::game
