#include "scene/shapes.hpp"
#include "tools/assets/generate.hpp"
#include "world/basket.hpp"

#include <glm/mat3x3.hpp>

namespace updraft::assets {
namespace {

constexpr glm::vec3 steel{0.72F, 0.75F, 0.78F};
constexpr glm::vec3 band_paint{1.0F, 0.78F, 0.1F};

glm::vec3 basket_point(double angle_deg, double radius_m, double height_m) {
    return direction_of(angle_deg) * radius_m + up * height_m;
}

void add_wire(const glm::vec3& from, const glm::vec3& to, float radius, const glm::vec3& colour, Mesh& mesh) {
    Mesh wire = scene::turned_mesh(
        {{glm::vec2(radius), 0, colour}, {glm::vec2(radius), glm::distance(from, to), colour}}, 3);
    const glm::dvec3 axis = unit_or(to - from, up);
    const glm::dvec3 side = unit_or(glm::cross(axis, up), {1, 0, 0});
    const glm::mat3 frame(side, glm::cross(axis, side), axis);
    for (Mesh::Vertex& vertex : wire.vertices) {
        vertex.position = from + frame * vertex.position;
        vertex.normal = frame * vertex.normal;
    }
    mesh.append(wire);
}

// A hoop that is seen from inside too.
Mesh hoop(double radius_m, double bottom_m, double top_m, const glm::vec3& colour, int sides) {
    const auto ring = [&](double inset_m, double height_m) {
        return scene::Ring{glm::vec2(static_cast<float>(radius_m - inset_m)), static_cast<float>(height_m),
                           colour};
    };
    Mesh mesh = scene::turned_mesh({ring(0, bottom_m), ring(0, top_m)}, sides);
    mesh.append(scene::turned_mesh(
        {ring(0, top_m), ring(0.015, top_m), ring(0.015, bottom_m), ring(0, bottom_m)}, sides));
    return mesh;
}

} // namespace

Mesh basket_mesh(bool is_near) {
    using namespace basket;
    const int sides = is_near ? 18 : 6;
    const float wire_m = is_near ? 0.0075F : 0.03F;
    Mesh mesh = hoop(band_radius_m, band_m, height_m, band_paint, sides);
    mesh.append(hoop(tray_radius_m, rim_m - (is_near ? 0.035 : 0.15), rim_m, band_paint, sides));
    add_wire({0, 0, -0.3}, {0, 0, height_m}, is_near ? 0.03F : 0.05F, steel, mesh);
    if (is_near) mesh.append(hoop(floor_radius_m, floor_m - 0.01, floor_m + 0.01, steel, sides));
    for (int side = 0; side < sides; ++side) {
        const double angle_deg = 360.0 * side / sides;
        const int links = is_near ? 5 : 2;
        for (int link = 0; link < links; ++link) {
            const auto chain_point = [&](int joint) {
                const double at_m = band_m - (band_m - floor_m - 0.06) * sin_deg(90.0 * joint / links);
                return basket_point(angle_deg, chain_radius_m(at_m), at_m);
            };
            add_wire(chain_point(link), chain_point(link + 1), wire_m, steel * 1.2F, mesh);
        }
        if (!is_near) continue;
        add_wire({0, 0, floor_m}, basket_point(angle_deg, floor_radius_m, floor_m), wire_m, steel * 0.8F,
                 mesh);
        add_wire(basket_point(angle_deg, floor_radius_m, floor_m),
                 basket_point(angle_deg, tray_radius_m - 0.01, rim_m - 0.02), wire_m, steel * 0.8F, mesh);
        if (side % 3 == 0)
            add_wire({0, 0, height_m - 0.01}, basket_point(angle_deg, band_radius_m - 0.01, height_m - 0.01),
                     wire_m, steel, mesh);
    }
    for (Mesh::Vertex& vertex : mesh.vertices) vertex.position /= static_cast<float>(height_m);
    return mesh;
}

} // namespace updraft::assets
