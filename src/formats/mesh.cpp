#include "formats/mesh.hpp"

#include <glm/geometric.hpp>

namespace updraft {

void Mesh::add_grid(std::uint32_t first, int columns, int rows) {
    for (int row = 0; row + 1 < rows; ++row)
        for (int column = 0; column + 1 < columns; ++column) {
            const std::uint32_t corner = first + row * columns + column;
            const std::uint32_t next_row = corner + columns;
            indices.insert(indices.end(), {corner, corner + 1, next_row + 1, corner, next_row + 1, next_row});
        }
}

void Mesh::fill_normals() {
    std::vector<glm::vec3> sums(vertices.size(), glm::vec3(0));
    for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
        const glm::vec3& first = vertices[indices[i]].position;
        const glm::vec3 area =
            glm::cross(vertices[indices[i + 1]].position - first, vertices[indices[i + 2]].position - first);
        for (std::size_t corner = i; corner < i + 3; ++corner) sums[indices[corner]] += area;
    }
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        if (vertices[i].normal != glm::vec3(0)) continue;
        const float length = glm::length(sums[i]);
        vertices[i].normal = length > 0 ? sums[i] / length : glm::vec3(0, 0, 1);
    }
}

void Mesh::append(const Mesh& other) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
    for (const std::uint32_t index : other.indices) indices.push_back(first + index);
}

} // namespace updraft
