// The views that a frame needs beside the camera's: the sun's, and the water's.
#pragma once

#include "scene/scene.hpp"

namespace updraft::scene {

// These two have nothing in them yet.
std::vector<ShadowView> shadow_views(const Scene& scene);
// Nothing if no water is among the scene's patches.
std::optional<Reflection> reflection_of(const Scene& scene, const Viewpoint& view, double far_m);

} // namespace updraft::scene
