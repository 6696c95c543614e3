#pragma once

#include "scene/camera.hpp"

#include <span>

namespace updraft::scene {

// Moves a view, and keeps its direction, until it is as near as it can be with all the points inside `room`:
// the left, top, right and bottom of a part of the window, from 0 to 1.
Viewpoint fitted(Viewpoint view, std::span<const glm::dvec3> points_m, const glm::dvec4& room, double aspect);

} // namespace updraft::scene
