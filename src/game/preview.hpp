#pragma once

#include "game/cloth_in_way.hpp"
#include "game/game.hpp"

#include <updraft/flight.hpp>

#include <optional>
#include <vector>

namespace updraft::game {

// The real simulation, run ahead to the first contact. Cloth does not push it.
struct Preview {
    std::vector<glm::dvec3> path_m;
    FlightResult result;                  // No carry if the body is still aloft when the preview stops.
    std::optional<glm::dvec3> crossing_m; // Of a putt, at its basket.
    std::optional<ClothInWay> cloth;      // Beyond it, the path and the result do not hold.
};

Preview predict(const Throw& setup);
// Of the throw in the player's hand. A scored game shows only its first moments.
Preview preview_of(const Game& game);

} // namespace updraft::game
