// How the physics reaches the ground, which may be a caller's own.

#pragma once

#include "physics/level_grass.hpp"

#include <updraft/error.hpp>
#include <updraft/flight.hpp>

#include <cmath>

namespace updraft {

inline const Surroundings& surroundings_of(const Throw& setup) {
    static const LevelGrass grass;
    return setup.surroundings ? *setup.surroundings : grass;
}

// A height that is not finite is refused, since it would silently spread through a whole flight or cloth.
inline double ground_height_m(const Surroundings& surroundings, const glm::dvec2& place_m) {
    const double height_m = surroundings.height_m(place_m);
    if (!std::isfinite(height_m))
        throw InputError(
            "Surroundings::height_m must give a finite height everywhere, beyond the edge of a map too");
    return height_m;
}

inline float height_above_ground_m(const Surroundings& surroundings, const glm::dvec3& position_m) {
    return static_cast<float>(position_m.z - ground_height_m(surroundings, position_m));
}

// Returns whether a body that has come down is slow and close to the ground.
inline bool is_near_rest(const Surroundings& surroundings, const BodyState& state) {
    return glm::length(state.velocity_mps) < 0.5 &&
           state.position_m.z < surroundings.height_m(state.position_m) + 0.06;
}

} // namespace updraft
