// A world as a folder of plain files, which opens with no GDAL.
#pragma once

#include "world/description.hpp"

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace updraft {

// The name and the bytes of each file, with the world's own last. Of the description, it keeps all that a
// bare heightmap or level ground has, and the course.
std::vector<std::pair<std::string, std::string>> world_folder_files(const WorldDescription& world);

} // namespace updraft
