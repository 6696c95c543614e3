#include "game/cloth_hand.hpp"

#include "core/geometry.hpp"
#include "game/cloth_system.hpp"

namespace updraft::game {

glm::dvec3 ClothHold::target_m(const Player& player, const World& world) const {
    return player.eye_m(world) + direction_of(player.heading_deg, player.pitch_deg) * distance_m;
}

std::optional<ClothHold> cloth_in_reach(const ClothSystem& cloths, const Player& player, const World& world) {
    // Longer than an arm, so that a flag can be taken from the ground.
    constexpr double reach_m = 4.5;
    const glm::dvec3 eye_m = player.eye_m(world);
    const glm::dvec3 sight = direction_of(player.heading_deg, player.pitch_deg);
    double least_aside_m = 0.7;
    std::optional<ClothHold> nearest;
    for (std::size_t index = 0; index < cloths.cloths().size(); ++index) {
        const HungCloth& hung = cloths.cloths()[index];
        const ClothDef& def = hung.cloth.def();
        if (glm::distance(glm::dvec2(def.foot_m), player.place_m) > reach_m + def.length_m + def.height_m)
            continue;
        for (int point = 0; point < hung.cloth.point_count(); ++point) {
            const glm::dvec3 offset_m = hung.point_m(point) - eye_m;
            const double ahead_m = glm::dot(offset_m, sight);
            const double aside_m = glm::length(across(offset_m, sight));
            if (ahead_m < 0.3 || ahead_m > reach_m || aside_m >= least_aside_m) continue;
            least_aside_m = aside_m;
            nearest = {{index, point}, ahead_m};
        }
    }
    return nearest;
}

} // namespace updraft::game
