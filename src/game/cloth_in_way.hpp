// Where a predicted path runs into cloth.
#pragma once

#include "game/cloth_system.hpp"

#include <optional>
#include <span>

namespace updraft::game {

struct ClothInWay {
    std::size_t points_before; // Of the path.
    glm::dvec3 place_m;        // On the path.
};

// The first place at which a ball of this radius touches any of the cloth, as that hangs now.
std::optional<ClothInWay> cloth_in_way(std::span<const glm::dvec3> path_m, double radius_m,
                                       const ClothSystem& cloths);

} // namespace updraft::game
