#include "scene/stl_file.hpp"

#include "formats/file_io.hpp"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <cmath>
#include <cstring>
#include <span>
#include <string>

namespace updraft::scene {

namespace {

// Assimp knows a binary file only by its exact size, and some programs pad theirs.
std::size_t size_without_padding(const std::string& bytes) {
    constexpr std::size_t header_bytes = 84;
    constexpr std::size_t facet_bytes = 50;
    std::uint32_t facets = 0;
    if (bytes.size() >= header_bytes)
        std::memcpy(&facets, &bytes[header_bytes - sizeof facets], sizeof facets);
    return std::min(bytes.size(), header_bytes + facets * facet_bytes);
}

} // namespace

Mesh read_stl(const std::filesystem::path& file) {
    const std::string bytes = read_bytes(file, Mesh::most_file_bytes);
    Assimp::Importer importer;
    const aiScene* solids = importer.ReadFileFromMemory(bytes.data(), size_without_padding(bytes), 0, "stl");
    if (solids == nullptr) throw file_error(file, "is not an STL mesh, or is cut off");

    // Facets share no corners, and their own normals are often left at zero.
    Mesh mesh;
    for (const aiMesh* solid : std::span(solids->mMeshes, solids->mNumMeshes))
        for (const aiFace& face : std::span(solid->mFaces, solid->mNumFaces))
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                const aiVector3D& corner = solid->mVertices[index];
                if (!(corner.Length() < 1e9F)) throw file_error(file, "has a number that a mesh cannot use");
                if (std::ssize(mesh.indices) == std::ptrdiff_t{3} * Mesh::most_triangles)
                    throw file_error(
                        file, fmt::format("a mesh may have at most {} triangles", Mesh::most_triangles));
                mesh.indices.push_back(mesh.vertices.size());
                mesh.vertices.push_back({.position = {corner.x, corner.y, corner.z}});
            }
    if (mesh.indices.empty()) throw file_error(file, "has no facets");
    mesh.fill_normals();
    return mesh;
}

} // namespace updraft::scene
