#pragma once

#include <updraft/terrain.hpp>

namespace updraft {

// Returns the slope to the east and to the north, between the grid points that are `reach` to each side.
inline glm::dvec2 slope_at(const Terrain& terrain, const glm::ivec2& point, int reach) {
    const auto rise_m = [&](int east, int north) {
        return terrain.vertex_height_m(point.x + east, point.y + north) -
               terrain.vertex_height_m(point.x - east, point.y - north);
    };
    return glm::dvec2(rise_m(reach, 0), rise_m(0, reach)) / terrain.map().cell_m / (2.0 * reach);
}

} // namespace updraft
