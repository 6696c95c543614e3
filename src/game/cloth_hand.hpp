// The player's hand on a cloth.
#pragma once

#include "game/player.hpp"

#include <updraft/cloth.hpp>

#include <cstddef>
#include <optional>

namespace updraft::game {

class ClothSystem;

struct ClothPoint {
    std::size_t cloth;
    int point;
};

// What is held follows the line of sight, at the distance at which it was taken.
struct ClothHold {
    ClothPoint held;
    double distance_m;

    glm::dvec3 target_m(const Player& player, const World& world) const;
};

// The point within reach that is nearest to the line of sight.
std::optional<ClothHold> cloth_in_reach(const ClothSystem& cloths, const Player& player, const World& world);

} // namespace updraft::game
