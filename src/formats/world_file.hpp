// World files, and the world that a bare heightmap implies.
#pragma once

#include "world/description.hpp"

#include <string_view>

namespace updraft {

// The first half of `load_world`: it reads every file, and builds nothing. Throws InputError with the file,
// line and cause.
WorldDescription describe_world(std::string_view name_or_file, HeightmapOptions options = {});

} // namespace updraft
