// Assimp is many times the size of the rest of the game, so a page goes without it.
#include "scene/stl_file.hpp"

#include "formats/file_io.hpp"

namespace updraft::scene {

Mesh read_stl(const std::filesystem::path& file) {
    throw file_error(file, "only the desktop game reads STL; save the mesh as OBJ");
}

} // namespace updraft::scene
