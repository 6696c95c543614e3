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
    Raster<float> sun;          // The share of it that reaches the ground, past hills and props.
    Raster<float> sky;          // The same for the sky's light.
};

glm::dvec3 sun_direction(const World& world);

BakedLight bake_light(const World& world, const Region& region, JobSystem& jobs);

} // namespace updraft::scene
