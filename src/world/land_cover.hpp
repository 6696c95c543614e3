// What lies and grows on a terrain.
#pragma once

#include <updraft/jobs.hpp>
#include <updraft/world.hpp>

namespace updraft {

struct SurfaceMap {
    int columns = 0;
    int rows = 0;
    std::vector<Surface> surfaces; // The rows run from north to south, as in a picture.
};

// The map is stretched over the terrain.
std::vector<Surface> surfaces_from_map(const Terrain& terrain, const SurfaceMap& map);

// Puts rock where it is steep, sand by the water, and elsewhere meadows among rough, with one at the start.
std::vector<Surface> derive_surfaces(const Terrain& terrain, const WorldDef& world, JobSystem& jobs);

struct Scatter {
    static constexpr double reach_m = 700; // Props are scattered this far from the start.

    double trees_per_hectare = 0; // This is the density in the thick of a wood.
    double boulders_per_hectare = 0;
    std::uint32_t seed = 0;

    bool operator==(const Scatter&) const = default;
};

// Puts woods on the rough, and boulders on the rough and the rock. Grass and sand stay open.
std::vector<Prop> scatter_props(const Terrain& terrain, const WorldDef& world, const Scatter& scatter);

} // namespace updraft
