// The shipped meshes. Props are one unit in size, and follow the shapes that bodies collide with.
#include "core/geometry.hpp"
#include "core/noise.hpp"
#include "core/random.hpp"
#include "scene/bodies/appearance.hpp"
#include "scene/shapes.hpp"
#include "tools/assets/generate.hpp"
#include "world/prop_shape.hpp"

#include <updraft/files.hpp>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace updraft::assets {
namespace {

using scene::Ring;
using scene::turned_mesh;

constexpr glm::vec3 bark{0.36F, 0.26F, 0.18F};
constexpr glm::vec3 needles{0.17F, 0.38F, 0.22F};
constexpr glm::vec3 leaves{0.31F, 0.52F, 0.18F};
constexpr glm::vec3 stone{0.56F, 0.54F, 0.52F};

// Darker underneath by `shading`.
Mesh ball(const glm::vec3& centre, const glm::vec3& radius, int bands, int sides, const glm::vec3& colour,
          float shading = 0) {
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

// Equal points move alike, so the mesh stays closed.
Mesh roughened(Mesh mesh, float by) {
    for (Mesh::Vertex& vertex : mesh.vertices) {
        const glm::ivec3 key = glm::round(vertex.position * 500.0F);
        for (int axis = 0; axis < 3; ++axis)
            vertex.position[axis] += by * lattice_noise(key.x + 977 * key.z, key.y, axis);
    }
    return mesh;
}

// Gives each triangle its own normal, leaning `softness` of the way back to the smooth one.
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

Mesh trunk(Prop::Kind kind, double top, int sides, float taper) {
    const glm::vec2 radius(static_cast<float>(shape_of(kind).solid_radius));
    return turned_mesh(
        {{radius * 1.3F, -0.12F, bark}, {radius * taper, static_cast<float>(top), bark * 0.7F}}, sides);
}

Mesh pine(int tiers, int sides) {
    const double bottom = shape_of(Prop::Kind::Pine).crown_bottom;
    Mesh crown;
    for (int tier = 0; tier < tiers; ++tier) {
        const double hem = bottom + (0.9 - bottom) * tier / tiers;
        const auto top = static_cast<float>(std::min(hem + 1.9 * (1 - bottom) / tiers, 1.0));
        const glm::vec2 radius(static_cast<float>(crown_radius_at(Prop::Kind::Pine, hem) * 1.05));
        std::vector<Ring> rings{
            {radius, static_cast<float>(hem), needles * (tiers > 1 ? 1.12F : 0.85F)},
            {glm::vec2(0), top, needles * (tiers > 1 && tier + 1 < tiers ? 0.6F : 1.15F)}};
        if (tiers > 1)
            rings.insert(rings.begin(), {glm::vec2(0), static_cast<float>(hem + 0.04), needles * 0.5F});
        crown.append(turned_mesh(rings, sides));
    }
    Mesh tree = tiers > 1 ? faceted(roughened(crown, 0.014F), 0.3F) : crown;
    tree.append(tiers > 1 ? trunk(Prop::Kind::Pine, bottom + 0.06, 6, 0.9F)
                          : trunk(Prop::Kind::Pine, 0.7, 3, 0));
    return tree;
}

Mesh oak() {
    Mesh crown = ball({0, 0, 0.72F}, {0.29F, 0.29F, 0.28F}, 5, 8, leaves * 1.06F, 0.22F);
    Random random(4);
    for (int bough = 0; bough < 5; ++bough) {
        const glm::vec3 centre =
            direction_of(72.0 * bough + random.uniform(-14, 14)) * 0.21 + up * random.uniform(0.47, 0.62);
        crown.append(ball(centre, glm::vec3(static_cast<float>(random.uniform(0.16, 0.2))), 4, 6,
                          leaves * static_cast<float>(random.uniform(0.88, 1.05)), 0.25F));
    }
    Mesh tree = faceted(roughened(crown, 0.022F), 0.45F);
    tree.append(trunk(Prop::Kind::Oak, 0.5, 7, 0.9F));
    return tree;
}

Mesh far_oak() {
    Mesh tree = roughened(ball({0, 0, 0.66F}, {0.4F, 0.4F, 0.36F}, 3, 5, leaves, 0.22F), 0.035F);
    tree.append(trunk(Prop::Kind::Oak, 0.95, 3, 0));
    return tree;
}

Mesh boulder(int bands, int sides) {
    const PropShape shape = shape_of(Prop::Kind::Boulder);
    return faceted(roughened(ball({0, 0, shape.solid_top}, glm::vec3(static_cast<float>(shape.solid_radius)),
                                  bands, sides, stone, 0.12F),
                             0.06F),
                   0.1F);
}

// Blades have two faces. Its colours multiply the ground's.
Mesh tuft() {
    Mesh mesh;
    Random random(2);
    for (std::uint32_t blade = 0; blade < 5; ++blade) {
        const double angle_deg = 72.0 * blade + random.uniform(-25, 25);
        const glm::vec3 out = direction_of(angle_deg);
        const glm::vec3 side = direction_of(angle_deg + 50) * 0.06;
        const glm::vec3 root = out * static_cast<float>(random.uniform(0.05, 0.4));
        const glm::vec3 tip = root + out * 0.35F + glm::vec3(0, 0, random.uniform(0.65, 1.1));
        for (const glm::vec3& corner : {root - side, root + side})
            mesh.vertices.push_back({.position = corner, .normal = up, .colour = glm::vec3(0.84F)});
        mesh.vertices.push_back({.position = tip, .normal = up, .colour = {1.3F, 1.24F, 1.1F}});
        mesh.indices.insert(mesh.indices.end(), {3 * blade, 3 * blade + 1, 3 * blade + 2, 3 * blade,
                                                 3 * blade + 2, 3 * blade + 1});
    }
    return mesh;
}

} // namespace

void write_meshes(const std::filesystem::path& assets) {
    const auto write = [&](const std::string& name, const Mesh& mesh) {
        write_obj(assets / "meshes" / (name + ".obj"), mesh);
    };
    write("ball", ball({0, 0, 0}, glm::vec3(1), 7, 12, glm::vec3(1)));
    write("rod", turned_mesh({{glm::vec2(1), 0}, {glm::vec2(1), 1}}, 12));
    write("pine", pine(5, 8));
    write("pine-far", pine(1, 5));
    write("oak", oak());
    write("oak-far", far_oak());
    write("boulder", boulder(5, 8));
    write("boulder-far", boulder(3, 5));
    write("basket", basket_mesh(true));
    write("basket-far", basket_mesh(false));
    write("tuft", tuft());
    for (const std::string& name : body_names()) {
        const auto body = load_body(name);
        if (body->def().look.mesh.stem() == name) write(name, scene::appearance_of(*body)->plain_mesh());
    }
}

} // namespace updraft::assets
