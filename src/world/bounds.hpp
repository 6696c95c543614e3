#pragma once

#include <updraft/world.hpp>

namespace updraft {

// Whether a disc may be played from here.
inline bool is_in_bounds(const World& world, const Hole& hole, const glm::dvec2& place_m) {
    return hole.distance_from_line_m(place_m) <= hole.bounds_m && world.surface(place_m) != Surface::Water;
}

} // namespace updraft
