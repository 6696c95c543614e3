#include "scene/stl_file.hpp"

#include "formats/file_io.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::scene {
namespace {

using StlCorners = std::optional<std::vector<glm::vec3>>; // Bytes of another form give nothing.

// A binary file may begin with "solid" too, so it is known by its size. Some programs pad theirs.
StlCorners binary_corners(std::string_view bytes) {
    constexpr std::size_t header_bytes = 84;
    constexpr std::size_t facet_bytes = 50; // A facet is a normal, three corners and two spare bytes.
    std::uint32_t facets = 0;
    if (bytes.size() < header_bytes) return std::nullopt;
    std::memcpy(&facets, &bytes[header_bytes - sizeof facets], sizeof facets);
    if (facets > (bytes.size() - header_bytes) / facet_bytes) return std::nullopt;
    std::vector<glm::vec3> corners(std::size_t{3} * facets);
    for (std::size_t facet = 0; facet < facets; ++facet)
        std::memcpy(&corners[3 * facet], &bytes[header_bytes + facet * facet_bytes + sizeof(glm::vec3)],
                    3 * sizeof(glm::vec3));
    return corners;
}

StlCorners text_corners(std::string_view text) {
    std::vector<glm::vec3> corners;
    bool is_in_loop = false;
    while (!trimmed(text).empty()) {
        const std::string word = lower_case(take_word(text));
        if (word == "loop" || word == "endloop") is_in_loop = word == "loop";
        if (word != "vertex" || !is_in_loop) continue;
        glm::vec3& corner = corners.emplace_back();
        for (int axis = 0; axis < 3; ++axis)
            corner[axis] = static_cast<float>(parse_number(take_word(text)).value_or(NAN));
    }
    if (is_in_loop || corners.empty() || corners.size() % 3 != 0) return std::nullopt;
    return corners;
}

} // namespace

Mesh read_stl(const std::filesystem::path& file) {
    const std::string bytes = read_bytes(file, Mesh::most_file_bytes);
    StlCorners corners = binary_corners(bytes);
    if (!corners) corners = text_corners(bytes);
    if (!corners) throw file_error(file, "is not an STL mesh, or is cut off");
    if (corners->empty()) throw file_error(file, "has no facets");
    if (corners->size() / 3 > Mesh::most_triangles)
        throw file_error(file, fmt::format("a mesh may have at most {} triangles", Mesh::most_triangles));

    // Facets share no corners, and their own normals are often left at zero.
    Mesh mesh;
    for (const glm::vec3& corner : *corners) {
        if (!(glm::length(corner) < 1e9F)) throw file_error(file, "has a number that a mesh cannot use");
        mesh.indices.push_back(mesh.vertices.size());
        mesh.vertices.push_back({.position = corner});
    }
    mesh.fill_normals();
    return mesh;
}

} // namespace updraft::scene
