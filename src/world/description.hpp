// Worlds and courses as their files give them: plain values, before anything is derived, mown or planted.
#pragma once

#include "world/land_cover.hpp"

#include <updraft/world.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace updraft {

// Takes the place of whatever trees stood there. With no trees it is a clearing.
struct Wood {
    static constexpr double most_trees_per_hectare = 400;

    Area area;
    double trees_per_hectare = 150;

    bool operator==(const Wood&) const = default;
};

struct CourseCloth {
    PlacedCloth placed; // The height of its foot is left to the terrain.
    std::string fabric; // A shipped name or an absolute path.

    bool operator==(const CourseCloth&) const = default;
};

// Where a course belongs.
struct CourseSite {
    std::string world; // A shipped name or an absolute path. It is used when no other world is asked for.
    // Longitude and latitude of two corners, round which an elevation file is cropped. Empty if the course is
    // not tied to the Earth.
    std::vector<glm::dvec2> corners_deg;
    std::optional<ThrowingLine> start; // In place of the world's.

    bool operator==(const CourseSite&) const = default;
};

struct CourseDescription {
    static constexpr std::size_t most_bends = 8;       // Of one hole.
    static constexpr std::size_t most_mandatories = 4; // Of one hole.
    static constexpr std::size_t most_props = 10000;
    static constexpr std::size_t most_cloths = 16;
    static constexpr std::size_t most_area_points = 10000; // Of all its woods, water and bounds together.
    static constexpr Range hole_length_range{3, 1000, "m"};

    Course course;
    std::vector<Prop> props; // Mowing leaves these standing.
    std::vector<Wood> woods; // Later ones lie over earlier ones.
    std::vector<CourseCloth> cloths;
    CourseSite site;

    std::size_t area_points() const;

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
    std::string attribution;

    // Beyond it, the ground is its mirror image.
    bool is_on_map(const glm::dvec2& place_m) const {
        return glm::all(glm::lessThanEqual(glm::abs(place_m), terrain.size_m() / 2.0));
    }
    bool is_under_water(const glm::dvec2& place_m) const {
        return water_level_m && terrain.height_m(place_m) < *water_level_m;
    }
};

} // namespace updraft
