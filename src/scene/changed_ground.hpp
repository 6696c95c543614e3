#pragma once

#include "world/areas.hpp"

#include <updraft/world.hpp>

namespace updraft::scene {

// Round all that is painted on the ground, or stands on it, in only one of two worlds with the same terrain.
Box changed_ground(const World& before, const World& after);

} // namespace updraft::scene
