// Which parts of a world get a map of their own colours and light.
#pragma once

#include "scene/region.hpp"

#include <updraft/world.hpp>

#include <vector>

namespace updraft::scene {

Region whole_region(const World& world);
Region start_region(const World& world);
// Returns `start`, and then squares round the holes that it does not hold.
std::vector<Region> local_regions(const World& world, const Region& start);

} // namespace updraft::scene
