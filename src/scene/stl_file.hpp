// STL meshes, as CAD programs export them.
#pragma once

#include "formats/mesh.hpp"

#include <filesystem>

namespace updraft::scene {

// Reads text or binary, and gives flat facets. Throws InputError with the file and the cause.
Mesh read_stl(const std::filesystem::path& file);

} // namespace updraft::scene
