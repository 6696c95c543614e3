// The makers of the shipped heightmap, textures and meshes. Each writes into the assets folder.
#pragma once

#include "formats/mesh.hpp"

#include <filesystem>

namespace updraft::assets {

void write_valley(const std::filesystem::path& assets);
void write_textures(const std::filesystem::path& assets);
void write_flags(const std::filesystem::path& assets);
void write_meshes(const std::filesystem::path& assets);

Mesh basket_mesh(bool is_near);

} // namespace updraft::assets
