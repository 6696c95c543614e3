#pragma once

#include <updraft/flight.hpp>

#include <vector>

namespace updraft::game {

// The real simulation, run ahead to the first contact. It ignores cloth.
struct Preview {
    std::vector<glm::dvec3> path_m;
    FlightResult result; // No carry if the body is still aloft when the preview stops.
};

Preview predict(const Throw& setup);
// Only its first moments, for a scored game.
Preview glimpse(const Throw& setup);

} // namespace updraft::game
