// Grass, ferns and flowers, about one unit tall. They are drawn with both faces, and lit as the ground is.
#include "core/geometry.hpp"
#include "core/random.hpp"
#include "tools/assets/generate.hpp"

namespace updraft::assets {
namespace {

// Adds one triangle, whose two root corners have one colour and whose tip has another.
void add_blade(const glm::dvec3& root, const glm::dvec3& half_width, const glm::dvec3& tip,
               const glm::vec3& root_colour, const glm::vec3& tip_colour, Mesh& mesh) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::dvec3& corner : {root - half_width, root + half_width})
        mesh.vertices.push_back({.position = corner, .normal = up, .colour = root_colour});
    mesh.vertices.push_back({.position = tip, .normal = up, .colour = tip_colour});
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2});
}

// A tuft's colours multiply the ground's.
Mesh tuft() {
    Mesh mesh;
    Random random(2);
    for (int blade = 0; blade < 9; ++blade) {
        const double angle_deg = 137.5 * blade;
        const glm::dvec3 root = direction_of(angle_deg) * random.uniform(0.1, 0.8);
        const glm::dvec3 tip = 1.3 * root + up * random.uniform(0.6, 1.1);
        add_blade(root, direction_of(angle_deg + 50) * 0.05, tip, glm::vec3(0.88F), {1.3F, 1.24F, 1.1F},
                  mesh);
    }
    return mesh;
}

// A fern has arching fronds, with pairs of leaflets.
Mesh fern() {
    constexpr glm::vec3 green{0.22F, 0.44F, 0.17F};
    Mesh mesh;
    Random random(5);
    for (int frond = 0; frond < 7; ++frond) {
        const glm::dvec3 out = direction_of(137.5 * frond);
        const double reach = random.uniform(0.7, 1.25);
        const auto spine = [&](double along) {
            return out * (reach * along) + up * (along * (2.6 - 1.9 * along) / reach);
        };
        for (int pair = 0; pair < 5; ++pair) {
            const double along = 0.3 + 0.16 * pair;
            const glm::dvec3 step = (spine(along + 0.09) - spine(along - 0.09)) / 2.0;
            for (const double side : {-1.0, 1.0})
                add_blade(spine(along), step,
                          spine(along + 0.12) + glm::cross(out, up) * (side * 0.34 * (1.15 - along)), green,
                          green * 1.5F, mesh);
        }
    }
    return mesh;
}

Mesh flowers(const glm::vec3& petal) {
    constexpr glm::vec3 stalk{0.3F, 0.52F, 0.2F};
    Mesh mesh;
    Random random(7);
    for (int flower = 0; flower < 4; ++flower) {
        const glm::dvec3 root = direction_of(137.5 * flower) * random.uniform(0.2, 1);
        const glm::dvec3 head = 1.2 * root + up * random.uniform(0.6, 1);
        add_blade(root, direction_of(50.0 * flower) * 0.03, head, stalk, stalk, mesh);
        for (int petals = 0; petals < 5; ++petals) {
            const glm::dvec3 out = direction_of(72.0 * petals, 35) * 0.13;
            add_blade(head + out, direction_of(72.0 * petals + 90) * 0.06, head, petal, {0.95F, 0.78F, 0.2F},
                      mesh);
        }
    }
    return mesh;
}

} // namespace

NamedMeshes ground_cover_meshes() {
    return {{"tuft", tuft()},
            {"fern", fern()},
            {"daisies", flowers({0.97F, 0.97F, 0.94F})},
            {"harebells", flowers({0.6F, 0.5F, 0.92F})}};
}

} // namespace updraft::assets
