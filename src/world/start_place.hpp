#pragma once

#include <updraft/world.hpp>

namespace updraft {

// Sets the start to dry, gentle ground near the middle, facing room to throw and something to look at.
void choose_start(const Terrain& terrain, WorldDef& world);

} // namespace updraft
