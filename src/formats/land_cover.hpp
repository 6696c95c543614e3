// What lies and grows on a terrain.
#pragma once

#include "formats/image.hpp"

#include <updraft/world.hpp>

#include <array>

namespace updraft {

// The colours of a surface map, in the order of Surface. Each pixel takes the nearest.
constexpr std::array<glm::u8vec4, 4> surface_map_colours{
    {{0, 255, 0, 255}, {0, 100, 0, 255}, {255, 255, 0, 255}, {128, 128, 128, 255}}};

// The picture is stretched over the terrain, north up.
std::vector<Surface> surfaces_from_map(const Terrain& terrain, const Image& map);

// Rock where it is steep, sand by the water, and meadows among rough elsewhere, with one at the start.
std::vector<Surface> derive_surfaces(const Terrain& terrain, const WorldDef& world);

struct Scatter {
    static constexpr double reach_m = 700; // From the start.

    double trees_per_hectare = 0; // In the thick of a wood.
    double boulders_per_hectare = 0;
    std::uint32_t seed = 0;
};

// Woods on the rough, and boulders on the rough and the rock. Grass and sand stay open.
std::vector<Prop> scatter_props(const Terrain& terrain, const WorldDef& world, const Scatter& scatter);

} // namespace updraft
