// Course files, and the grounds that they lay out in a world.
#pragma once

#include <updraft/world.hpp>

#include <filesystem>

namespace updraft {

// Mows and clears the grounds, and adds the baskets, their flags and the course's own props.
// Throws InputError with the file, line and cause.
void lay_course(const std::filesystem::path& file, const Terrain& terrain, WorldDef& world);

} // namespace updraft
