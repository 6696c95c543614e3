#pragma once

#include "scene/ground_colours.hpp"

namespace updraft::scene {

// Adds the mower's stripes, the fringe of longer grass round each hole, the paths and the ponds.
void paint_course(const World& world, GroundMaps& maps, JobSystem& jobs);

} // namespace updraft::scene
