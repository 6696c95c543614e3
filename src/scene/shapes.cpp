#include "scene/shapes.hpp"

#include "core/geometry.hpp"

#include <algorithm>
#include <cmath>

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

DiscProfile profile_of(const Body& disc) {
    const auto height = static_cast<float>(disc.disc()->height_m);
    const auto radius = static_cast<float>(disc.size_m() / 2);
    // Flatter discs are the faster ones, and have wider, sharper rims.
    const float sharpness = std::clamp((0.205F - height / radius) / 0.065F, 0.0F, 1.0F);
    return {radius, height, radius * (0.07F + 0.15F * sharpness), sharpness};
}

Mesh disc_mesh(const DiscProfile& profile) {
    const auto [radius, height, rim_width, sharpness] = profile;
    const float inner = radius - rim_width;
    const float edge_z = height * (0.3F + 0.08F * sharpness);
    const float plate = 0.1F * height;
    const auto dome_z = [&, radius = radius, height = height, sharpness = sharpness](float at) {
        return edge_z + (height - edge_z) * std::pow(1 - std::pow(at / radius, 4.5F - 1.5F * sharpness),
                                                     0.45F + 0.25F * sharpness);
    };
    const auto ring = [](float at, float z, float shade) { return Ring{glm::vec2(at), z, glm::vec3(shade)}; };

    std::vector<Ring> rings{ring(0, height - plate, 0.85F),
                            ring(inner * 0.7F, dome_z(inner * 0.7F) - plate, 0.85F),
                            ring(inner, dome_z(inner) - plate, 0.7F),
                            ring(inner, 0, 0.9F),
                            ring(inner + 0.3F * rim_width, 0, 0.9F),
                            ring(radius - rim_width * (0.1F + 0.25F * sharpness), edge_z * 0.5F, 0.9F),
                            ring(radius, edge_z, 1)};
    // Rings are all the decoration: anything else would strobe at 140 degrees a frame.
    const std::vector<glm::vec2> bands{{0.985F, 1},    {0.95F, 1}, {0.88F, 1}, {0.78F, 1}, {0.77F, 0.78F},
                                       {0.71F, 0.78F}, {0.70F, 1}, {0.5F, 1},  {0.33F, 1}, {0.32F, 0.7F},
                                       {0.2F, 0.7F},   {0.19F, 1}, {0, 1}};
    for (const glm::vec2& band : bands)
        rings.push_back(ring(band.x * radius, dome_z(band.x * radius), band.y));
    return turned_mesh(rings, 40);
}

Mesh spear_mesh(const SpearDef& spear) {
    Mesh mesh;
    double front_m = 0;
    for (const SpearPart& part : spear.parts) {
        const auto z_at = [&](double along) { return static_cast<float>(-front_m - along * part.length_m); };
        const int pieces =
            2 *
            static_cast<int>(std::max({part.width_m.size(), part.thickness_m.size(), std::size_t{2}}) - 1);
        std::vector<Ring> rings{{glm::vec2(0), z_at(1), part.colour}};
        for (int i = pieces; i >= 0; --i) {
            const double along = static_cast<double>(i) / pieces;
            const glm::vec2 section = part.section_m(along);
            // A blade is ground to a point, though its mass is reckoned at full thickness.
            rings.push_back(
                {glm::vec2(section.x, std::min(section.x, section.y)) / 2.0F, z_at(along), part.colour});
        }
        rings.push_back({glm::vec2(0), z_at(0), part.colour});
        mesh.append(turned_mesh(rings, 12));
        front_m += part.length_m;
    }
    return mesh;
}

} // namespace updraft::scene
