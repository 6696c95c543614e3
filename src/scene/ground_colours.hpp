// Paints the ground from the surfaces that the physics uses, and lights it.
#pragma once

#include "scene/baked_light.hpp"

namespace updraft::scene {

struct GroundMaps {
    Region region;
    Image colour;  // Alpha says how bare the ground is: 0 for grass and rough, 1 for sand and rock.
    Image weights; // Of grass, rough, sand and rock.
};

// `painted` is the world's own colour map, if it has one.
GroundMaps paint_ground(const World& world, const Region& region, const BakedLight& light,
                        const Image* painted, JobSystem& jobs);

} // namespace updraft::scene
