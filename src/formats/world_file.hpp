// World files, and the world that a bare heightmap implies.
#pragma once

#include "formats/field_error.hpp"
#include "formats/weather_keys.hpp"
#include "world/description.hpp"

#include <string_view>

namespace updraft {

// A folder that `updraft-sim import` wrote stands for its world file, which has this name.
constexpr const char* imported_world_name = "world.toml";

// A bare heightmap gets this, and so does a world file that gives none.
constexpr Scatter usual_scatter{.trees_per_hectare = 55, .boulders_per_hectare = 3};

// Returns the world that a course's file names, or else `fallback`. Map data gets level ground, unless
// `fallback` may lie on Earth. Throws InputError if the file is bad.
std::string world_for_course(std::string_view course, std::string_view fallback);

// Reads every file as `load_world` does, but builds nothing. Throws InputError with the file, line and
// cause. The world's notes name the options in that wording.
WorldDescription describe_world(std::string_view name_or_file, HeightmapOptions options = {},
                                Wording wording = Wording::Plain);

} // namespace updraft
