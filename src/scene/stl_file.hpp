// STL meshes. The reader is here, and not among the formats, so that the library does not link Assimp.
#pragma once

#include "formats/mesh.hpp"

namespace updraft::scene {

// Text or binary, with flat facets. Throws InputError with the file and the cause.
Mesh read_stl(const std::filesystem::path& file);

} // namespace updraft::scene
