// Shadows and ambient occlusion over a region, worked out once.
#pragma once

#include "formats/image.hpp"
#include "scene/region.hpp"

#include <updraft/jobs.hpp>
#include <updraft/world.hpp>

namespace updraft::scene {

struct BakedLight {
    Raster<float> height_m;
    Raster<float> shadow_top_m; // Below this height, a hill hides the sun.
    Raster<float> sun;          // The share of it that gets past the hills.
    Raster<float> past_props;   // The share of that which reaches the ground.
    Raster<float> sky;          // The same for the sky's light.
};

glm::dvec3 sun_direction(const World& world);

BakedLight bake_light(const World& world, const Region& region, bool with_props, JobSystem& jobs);

} // namespace updraft::scene
