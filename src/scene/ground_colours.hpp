// Paints the ground from the surfaces that the physics uses, and keeps its light beside it.
#pragma once

#include "scene/baked_light.hpp"

namespace updraft::scene {

struct GroundMaps {
    Region region;
    glm::vec3 sun_direction;
    Image colour;  // Alpha is the share of the sun that gets past the hills.
    Image weights; // The channels weigh grass, rough, sand and rock.
    Image light;   // The normal's x and y, the share of the sun that gets past props, and half of the sky's.

    // The share of the sun that falls here, counting the slope.
    float sunlight(std::size_t texel, bool with_props) const;
    // With the light multiplied in. Alpha says how bare the ground is: 0 for grass and rough, 1 for sand and
    // rock.
    glm::u8vec4 lit(std::size_t texel) const;
    Image lit() const;
};

// `painted` is the world's own colour map, if it has one.
GroundMaps paint_ground(const World& world, const Region& region, const BakedLight& light,
                        const Image* painted, JobSystem& jobs);

} // namespace updraft::scene
