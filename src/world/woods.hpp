#pragma once

#include "world/description.hpp"

namespace updraft {

// Woods grow this far east, west, north and south of the start.
constexpr double woods_reach_m = 1200;
// They also grow this far from the line of each hole that is beyond that, or at its very edge.
constexpr double far_woods_reach_m = 200;

// Fells the scattered trees in each wood, and plants its own on rough ground. A tree's place and size depend
// only on where it grows, so a change to one wood moves no tree of another.
void plant_woods(const std::vector<Wood>& woods, const Terrain& terrain, WorldDef& world);

} // namespace updraft
