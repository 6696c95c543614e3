// Baskets, which are one unit tall, and a tee's furniture, in metres and facing -y.
#include "scene/furniture.hpp"
#include "tools/assets/generate.hpp"
#include "tools/assets/solids.hpp"
#include "world/basket.hpp"

namespace updraft::assets {
namespace {

constexpr glm::vec3 steel{0.72F, 0.75F, 0.78F};
constexpr glm::vec3 band_paint{1.0F, 0.78F, 0.1F};

glm::vec3 basket_point(double angle_deg, double radius_m, double height_m) {
    return direction_of(angle_deg) * radius_m + up * height_m;
}

// Makes a hoop that can be seen from inside too.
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

Mesh one_unit_tall(Mesh mesh) {
    for (Mesh::Vertex& vertex : mesh.vertices) vertex.position /= static_cast<float>(basket::height_m);
    return mesh;
}

// Links are alternately bright and dull, which reads as a chain.
Mesh chains(int strands, int links, float wire_m, double reach) {
    using namespace basket;
    Mesh mesh;
    for (int strand = 0; strand < strands; ++strand)
        for (int link = 0; link < links; ++link) {
            const auto point_m = [&](int joint) {
                const double at_m = band_m - (band_m - floor_m - 0.06) * sin_deg(90.0 * joint / links);
                return basket_point(360.0 * strand / strands, reach * chain_radius_m(at_m), at_m);
            };
            const bool is_bright = link % 2 == 0;
            mesh.append(wire(point_m(link), point_m(link + 1), wire_m * (is_bright ? 1 : 0.6F),
                             steel * (is_bright ? 1.25F : 0.8F)));
        }
    return mesh;
}

Mesh near_chains() {
    Mesh mesh = chains(14, 16, 0.009F, 1);
    mesh.append(chains(6, 10, 0.008F, 0.55));
    return one_unit_tall(mesh);
}

Mesh basket_frame(int sides, double rim_depth_m, float pole_m) {
    using namespace basket;
    Mesh mesh = hoop(band_radius_m, band_m, height_m, band_paint, sides);
    mesh.append(hoop(tray_radius_m, rim_m - rim_depth_m, rim_m, band_paint, sides));
    mesh.append(wire({0, 0, -0.3}, {0, 0, height_m}, pole_m, steel, sides / 2));
    return mesh;
}

Mesh near_basket() {
    using namespace basket;
    constexpr int sides = 18;
    constexpr float wire_m = 0.0075F;
    Mesh mesh = basket_frame(sides, 0.035, 0.026F);
    mesh.append(hoop(floor_radius_m, floor_m - 0.01, floor_m + 0.01, steel, sides));
    for (int side = 0; side < sides; ++side) {
        const double angle_deg = 360.0 * side / sides;
        const glm::vec3 corner_m = basket_point(angle_deg, floor_radius_m, floor_m);
        mesh.append(wire({0, 0, floor_m}, corner_m, wire_m, steel * 0.8F));
        mesh.append(wire(corner_m, basket_point(angle_deg, tray_radius_m - 0.01, rim_m - 0.02), wire_m,
                         steel * 0.8F));
        if (side % 3 == 0)
            mesh.append(wire({0, 0, height_m - 0.01},
                             basket_point(angle_deg, band_radius_m - 0.01, height_m - 0.01), wire_m, steel));
    }
    return one_unit_tall(mesh);
}

Mesh far_basket() {
    Mesh mesh = basket_frame(6, 0.15, 0.05F);
    mesh.append(chains(6, 2, 0.03F, 1));
    return one_unit_tall(mesh);
}

constexpr glm::vec3 timber{0.55F, 0.39F, 0.24F};

// The game puts each sign's own picture on the board.
Mesh sign() {
    constexpr glm::vec2 low = scene::sign_face_low_m;
    constexpr glm::vec2 high = scene::sign_face_high_m;
    Mesh mesh = box({low.x, 0.005F, low.y - 0.03F}, {high.x, 0.04F, high.y + 0.03F}, timber * 0.85F);
    for (const float x : {low.x - 0.07F, high.x})
        mesh.append(box({x, -0.02F, -0.4F}, {x + 0.07F, 0.06F, high.y + 0.04F}, timber));
    mesh.append(box({low.x - 0.13F, -0.09F, high.y + 0.04F}, {high.x + 0.13F, 0.13F, high.y + 0.085F},
                    timber * 0.7F));
    return mesh;
}

Mesh bench() {
    Mesh mesh;
    for (const float y : {-0.2F, -0.06F, 0.08F})
        mesh.append(box({-0.8F, y, 0.43F}, {0.8F, y + 0.125F, 0.47F}, timber * 1.15F));
    for (const float z : {0.58F, 0.74F})
        mesh.append(box({-0.8F, 0.2F, z}, {0.8F, 0.235F, z + 0.125F}, timber * 1.15F));
    for (const float x : {-0.66F, 0.6F}) {
        mesh.append(box({x, -0.18F, -0.4F}, {x + 0.06F, -0.11F, 0.43F}, timber * 0.65F));
        mesh.append(box({x, 0.235F, -0.4F}, {x + 0.06F, 0.3F, 0.87F}, timber * 0.65F));
        mesh.append(box({x, -0.11F, 0.36F}, {x + 0.06F, 0.235F, 0.43F}, timber * 0.65F));
    }
    return mesh;
}

} // namespace

NamedMeshes course_meshes() {
    return {{"basket", near_basket()},
            {"chains", near_chains()},
            {"basket-far", far_basket()},
            {"sign", sign()},
            {"bench", bench()}};
}

} // namespace updraft::assets
