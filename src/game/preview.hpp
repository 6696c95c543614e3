#pragma once

#include "game/stance.hpp"

#include <updraft/flight.hpp>

#include <optional>
#include <vector>

namespace updraft::game {

// A predicted path runs into cloth here.
struct ClothInWay {
    std::size_t points_before; // This many of the path's points come before the cloth.
    glm::dvec3 place_m;        // The path meets the cloth here.
};

// A preview is the real simulation, run ahead to the first contact. Cloth does not push it.
struct Preview {
    std::vector<glm::dvec3> path_m;
    FlightResult result; // There is no carry if the body is still aloft when the preview stops.
    std::optional<glm::dvec3> crossing_m; // A putt passes its basket here.
    std::optional<ClothInWay> cloth;      // Beyond this cloth, the path and the result do not hold.
};

Preview predict(const Throw& setup);
// Predicts the throw in the thrower's hand. If `is_brief`, it shows only the first moments, and no result.
Preview preview_of(const Stance& stance, bool is_brief = false);

} // namespace updraft::game
