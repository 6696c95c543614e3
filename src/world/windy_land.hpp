#pragma once

#include <updraft/world.hpp>

namespace updraft {

// Returns the ground and the trees of a world, as the wind meets them.
LandWindDef land_wind_of(const Terrain& terrain, const WorldDef& world);

} // namespace updraft
