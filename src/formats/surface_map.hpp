// Pictures whose colours stand for surfaces.
#pragma once

#include "world/land_cover.hpp"

#include <glm/gtc/type_precision.hpp>

#include <array>
#include <filesystem>
#include <string>

namespace updraft {

// These colours are in the order of Surface. Each pixel takes the nearest.
constexpr std::array<glm::u8vec4, 4> surface_map_colours{
    {{0, 255, 0, 255}, {0, 100, 0, 255}, {255, 255, 0, 255}, {128, 128, 128, 255}}};

// Throws InputError with the file and the cause.
SurfaceMap read_surface_map(const std::filesystem::path& file);
std::string surface_map_png(const SurfaceMap& map);

} // namespace updraft
