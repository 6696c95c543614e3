#pragma once

#include <updraft/throw.hpp>
#include <updraft/world.hpp>

namespace updraft {

// The throw's surroundings must be a World, as they always are in the game and in `updraft-sim`.
inline const World& world_of(const Throw& setup) { return dynamic_cast<const World&>(*setup.surroundings); }

} // namespace updraft
