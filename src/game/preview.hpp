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
    bool is_usual = false;                // The flight is not the real one, but that of `Guide::UsualFlight`.
};

enum class Guide {
    Whole,
    Start,      // Only the first moments are shown, with no result.
    UsualFlight // The throw is flown in calm air and, unless it is a putt, over open and level ground.
};

Preview predict(const Throw& setup);
// Predicts the throw in the thrower's hand. A usual flight's level ground is tilted to reach the target, as a
// golfer throws with a slope. What the climb or the drop does to the distance is left out.
Preview preview_of(const Stance& stance, Guide guide = Guide::Whole,
                   const std::optional<glm::dvec2>& target_m = {});

} // namespace updraft::game
