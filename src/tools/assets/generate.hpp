// The makers of the shipped heightmaps, textures and meshes. Each writes into the assets folder.
#pragma once

#include "formats/mesh.hpp"

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace updraft::assets {

void write_valley(const std::filesystem::path& assets);
void write_downs(const std::filesystem::path& assets);
void write_headland(const std::filesystem::path& assets);
void write_textures(const std::filesystem::path& assets);
void write_flags(const std::filesystem::path& assets);

using NamedMeshes = std::vector<std::pair<std::string, Mesh>>;

NamedMeshes course_meshes();
NamedMeshes tree_meshes();
NamedMeshes ground_cover_meshes();
NamedMeshes thrower_meshes();

} // namespace updraft::assets
