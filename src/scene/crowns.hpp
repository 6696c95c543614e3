// These functions keep a camera out of the leaves.
#pragma once

#include <updraft/world.hpp>

namespace updraft::scene {

// Returns whether the point is in the crown, or so near that leaves would fill the view.
bool is_in_crown(const Prop& tree, const glm::dvec3& foot_m, const glm::dvec3& point_m);
// Returns a nearby place that is in no crown.
glm::dvec3 out_of_crowns_m(const World& world, glm::dvec3 point_m);

} // namespace updraft::scene
