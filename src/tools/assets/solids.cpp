#include "tools/assets/solids.hpp"

#include "core/noise.hpp"

#include <glm/gtc/quaternion.hpp>

namespace updraft::assets {

using scene::Ring;
using scene::turned_mesh;

Mesh ball(const glm::vec3& centre, const glm::vec3& radius, int bands, int sides, const glm::vec3& colour,
          float shading) {
    std::vector<Ring> rings;
    for (int band = 0; band <= bands; ++band) {
        const auto height = static_cast<float>(-cos_deg(180.0 * band / bands));
        rings.push_back({glm::vec2(static_cast<float>(sin_deg(180.0 * band / bands))), height,
                         colour * (1 + shading * height)});
    }
    Mesh mesh = turned_mesh(rings, sides);
    for (Mesh::Vertex& vertex : mesh.vertices) {
        vertex.normal = glm::normalize(vertex.position / radius);
        vertex.position = centre + vertex.position * radius;
    }
    return mesh;
}

Mesh wire(const glm::vec3& from, const glm::vec3& to, float radius, const glm::vec3& colour, int sides,
          float taper) {
    return stood_on(turned_mesh({{glm::vec2(radius), 0, colour},
                                 {glm::vec2(radius * taper), glm::distance(from, to), colour}},
                                sides),
                    from, to - from);
}

Mesh box(const glm::vec3& low, const glm::vec3& high, const glm::vec3& colour) {
    Mesh mesh = turned_mesh({{glm::vec2(0), 0, colour},
                             {glm::vec2(1), 0, colour},
                             {glm::vec2(1), 1, colour},
                             {glm::vec2(0), 1, colour}},
                            4);
    for (Mesh::Vertex& vertex : mesh.vertices) {
        const glm::vec3 at = vertex.position;
        vertex.position = glm::mix(low, high, glm::vec3((at.x - at.y + 1) / 2, (at.x + at.y + 1) / 2, at.z));
    }
    return faceted(mesh, 0);
}

Mesh stood_on(Mesh mesh, const glm::vec3& foot, const glm::vec3& axis) {
    const glm::quat turn(glm::vec3(up), glm::normalize(axis));
    for (Mesh::Vertex& vertex : mesh.vertices) {
        vertex.position = foot + turn * vertex.position;
        vertex.normal = turn * vertex.normal;
    }
    return mesh;
}

Mesh roughened(Mesh mesh, float by) {
    for (Mesh::Vertex& vertex : mesh.vertices) {
        const glm::ivec3 key = glm::round(vertex.position * 500.0F);
        for (int axis = 0; axis < 3; ++axis)
            vertex.position[axis] += by * lattice_noise(key.x + 977 * key.z, key.y, axis);
    }
    return mesh;
}

Mesh faceted(const Mesh& smooth, float softness) {
    Mesh mesh;
    for (const std::uint32_t index : smooth.indices) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.vertices.push_back(smooth.vertices[index]);
        mesh.vertices.back().normal = {};
    }
    mesh.fill_normals();
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i)
        mesh.vertices[i].normal = glm::normalize(
            glm::mix(mesh.vertices[i].normal, smooth.vertices[smooth.indices[i]].normal, softness));
    return mesh;
}

} // namespace updraft::assets
