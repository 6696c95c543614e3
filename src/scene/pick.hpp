#pragma once

#include "scene/camera.hpp"

#include <updraft/surroundings.hpp>

#include <optional>

namespace updraft::scene {

// Returns the place that is seen at a point of the screen, or nothing for the sky or beyond 2 km.
std::optional<glm::dvec2> pick_ground(const Camera& camera, const Surroundings& surroundings,
                                      const glm::dvec2& screen);

} // namespace updraft::scene
