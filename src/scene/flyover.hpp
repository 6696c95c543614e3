#pragma once

#include "scene/camera.hpp"

#include <updraft/world.hpp>

namespace updraft::scene {

// From `start`, up and along the hole's line until the basket is near. `share` runs from 0 to 1.
Viewpoint flyover_view(const World& world, const Hole& hole, const Viewpoint& start, double share);

} // namespace updraft::scene
