#include "scene/shapes.hpp"

#include "core/geometry.hpp"

#include <algorithm>

namespace updraft::scene {

Mesh turned_mesh(const std::vector<Ring>& rings, int sides) {
    float widest = 1e-9F;
    for (const Ring& ring : rings) widest = std::max(widest, ring.radius.x);
    Mesh mesh;
    for (const Ring& ring : rings)
        for (int side = 0; side < sides; ++side) {
            const glm::vec2 place =
                glm::vec2(cos_deg(360.0 * side / sides), sin_deg(360.0 * side / sides)) * ring.radius;
            mesh.vertices.push_back(
                {.position = {place, ring.z}, .uv = place / (2 * widest) + 0.5F, .colour = ring.colour});
        }
    for (std::uint32_t ring = 0; ring + 1 < rings.size(); ++ring)
        for (int side = 0; side < sides; ++side) {
            const std::uint32_t here = ring * sides + side;
            const std::uint32_t beside = ring * sides + (side + 1) % sides;
            if (rings[ring].radius != glm::vec2(0))
                mesh.indices.insert(mesh.indices.end(), {here, beside, beside + sides});
            if (rings[ring + 1].radius != glm::vec2(0))
                mesh.indices.insert(mesh.indices.end(), {here, beside + sides, here + sides});
        }
    mesh.fill_normals();
    return mesh;
}

} // namespace updraft::scene
