// A whole course from above, for its card.
#pragma once

#include "scene/map_picture.hpp"

namespace updraft::scene {

// Returns the view that shows the course largest. `aspect` is the picture's width over its height.
MapView view_of(const WorldDef& world, double aspect);
// The light is baked only for the ground in view, and no finer than the picture. Throws InputError if the
// world's colour map is bad.
Image course_picture(const World& world, const glm::ivec2& size_px, JobSystem& jobs);

} // namespace updraft::scene
