// Worlds and courses as their files give them: plain values, before anything is derived, mown or planted.
#pragma once

#include "world/land_cover.hpp"

#include <updraft/world.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace updraft {

struct CourseDescription {
    Course course;
    std::vector<Prop> props; // Mowing leaves these standing.

    bool operator==(const CourseDescription&) const = default;
};

struct AllGrass {};
struct DerivedSurfaces {};
using GroundCover = std::variant<AllGrass, DerivedSurfaces, SurfaceMap>;

struct WorldDescription {
    Terrain terrain;
    std::string name;
    std::optional<double> water_level_m;
    std::optional<ThrowingLine> start; // Without one, a place with a view is chosen, and marked with a flag.
    Air air;
    WorldLook look;
    GroundCover cover;
    Scatter scatter;
    std::vector<Prop> props;
    std::vector<PlacedCloth> cloths; // The heights of their feet are left to the terrain.
    std::optional<CourseDescription> course;
    PlacedCloth flag;   // Gives its fabric and picture to the flags of the baskets and of a chosen start.
    std::string source; // As in WorldDef, with the options.
    HeightmapOptions options;
    std::vector<std::string> notes;
};

} // namespace updraft
