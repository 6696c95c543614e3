// The air and the sun, which a world's file and a course's give in the same keys.
#pragma once

#include "formats/toml_table.hpp"

#include <updraft/air.hpp>

#include <optional>
#include <string>

namespace updraft {

// A bare heightmap gets this, and so does any key that a file leaves out.
constexpr Air usual_air{.wind_mps = 4, .wind_from_deg = 250, .gust = 1};

// Each returns nothing if the file has none of its keys. The sun is its heading and its elevation.
std::optional<Air> read_air(const TomlTable& top);
std::optional<glm::dvec2> read_sun_deg(const TomlTable& top);

// Each gives lines for the top of a file, or nothing.
std::string air_toml(const std::optional<Air>& air);
std::string sun_toml(const std::optional<glm::dvec2>& sun_deg);

} // namespace updraft
