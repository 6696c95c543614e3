// Which parts of a world get a map of their own colours and light.
#pragma once

#include "scene/region.hpp"

#include <updraft/world.hpp>

#include <vector>

namespace updraft::scene {

// The map round the start has this many texels a side, and the other maps are in proportion to it.
constexpr int usual_map_texels = 2048;

Region whole_region(const World& world, int map_texels);
Region start_region(const World& world, int map_texels);
// Returns `start`, and then squares round the holes that it does not hold.
std::vector<Region> local_regions(const World& world, const Region& start);

} // namespace updraft::scene
