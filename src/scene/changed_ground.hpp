#pragma once

#include "world/areas.hpp"

#include <updraft/world.hpp>

namespace updraft::scene {

// Returns the box round all that differs, painted or standing, between two worlds with the same terrain.
Box changed_ground(const World& before, const World& after);

} // namespace updraft::scene
