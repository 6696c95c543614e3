// Turns a pose into a place for every bone, by inverse kinematics.
#pragma once

#include "scene/thrower/grip.hpp"
#include "scene/thrower/pose.hpp"

#include <optional>

namespace updraft::scene {

// If the hand cannot reach what it holds, the whole figure moves until it can. `ground_m` is the height under
// the right foot and under the left.
bones::Skeleton pose_skeleton(Pose pose, const std::optional<Held>& held, const glm::dvec2& ground_m = {});

} // namespace updraft::scene
