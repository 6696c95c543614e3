#pragma once

#include "world/description.hpp"

namespace updraft {

// Woods grow no further than this east, west, north or south of the start.
constexpr double woods_reach_m = 1200;

// Fells the scattered trees in each wood, and plants its own on rough ground. A tree's place and size depend
// only on where it grows, so a change to one wood moves no tree of another.
void plant_woods(const std::vector<Wood>& woods, const Terrain& terrain, WorldDef& world);

} // namespace updraft
