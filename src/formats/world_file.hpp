// World files, and the world that a bare heightmap implies.
#pragma once

#include "formats/field_error.hpp"
#include "world/description.hpp"

#include <string_view>

namespace updraft {

// The world file in a folder that `updraft-sim import` wrote. The folder stands for this file.
constexpr const char* imported_world_name = "world.toml";

// A bare heightmap gets these, and so does a world file that gives none.
constexpr Air usual_air{.wind_mps = 4, .wind_from_deg = 250, .gust = 1};
constexpr Scatter usual_scatter{.trees_per_hectare = 55, .boulders_per_hectare = 3};

// The world to lay a course in when none is asked for: the one that its file names, or else `fallback`. Map
// data gets level ground, unless `fallback` may lie on Earth. Throws InputError if the file is bad.
std::string world_for_course(std::string_view course, std::string_view fallback);

// The first half of `load_world`: it reads every file, and builds nothing. Throws InputError with the file,
// line and cause. Its notes name the options in that wording.
WorldDescription describe_world(std::string_view name_or_file, HeightmapOptions options = {},
                                Wording wording = Wording::Plain);

} // namespace updraft
