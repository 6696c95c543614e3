// The parts of the thrower, around the bones at rest. Limbs are the right side's. Most are white, and the
// game dyes them.
#include "scene/thrower/skeleton.hpp"
#include "tools/assets/generate.hpp"
#include "tools/assets/sculpt.hpp"
#include "tools/assets/solids.hpp"

#include <glm/common.hpp>

namespace updraft::assets {
namespace {

namespace bones = scene::bones;
using bones::rest;

Shape flesh(int bone, double from, double from_radius_m, double to, double to_radius_m) {
    return cone(rest(bone).along_m(from), from_radius_m, rest(bone).along_m(to), to_radius_m);
}

// Makes a sleeve or a trouser leg, which ends square.
Shape tube(int bone, double from_radius_m, double to, double to_radius_m) {
    return cut(flesh(bone, 0, from_radius_m, to + 0.1, to_radius_m), rest(bone).along_m(to),
               rest(bone).span_m(), 0.014);
}

template <class Colour>
Mesh painted(Mesh mesh, const Colour& colour_at) {
    for (Mesh::Vertex& vertex : mesh.vertices) vertex.colour = colour_at(vertex.position);
    return mesh;
}

Mesh shirt() {
    const Shape trunk = joined(0.05, {ellipsoid({0, 0.005, 1.39}, {0.168, 0.124, 0.16}),
                                      stretched(cone({0, 0, 0.98}, 0.124, {0, 0, 1.25}, 0.106), {1.38, 1, 1}),
                                      cone({0, -0.015, 1.545}, 0.045, {0.16, -0.005, 1.5}, 0.048)});
    const Shape collar =
        cut(cone({0, -0.006, 1.55}, 0.068, {0, -0.006, 1.62}, 0.06), {0, 0, 1.596}, {0, 0.35, 1});
    const Shape whole = joined(0.016, {cut(trunk, {0, 0, 0.985}, {0, 0, -1}, 0.014), collar,
                                       tube(bones::UpperArm, 0.06, 0.55, 0.055)});
    return painted(mesh_of(symmetric(whole), {-0.42, -0.16, 0.94}, {0.42, 0.16, 1.68}, 0.021),
                   [](const glm::vec3& at_m) {
                       const bool is_band = at_m.z > 1.3F && at_m.z < 1.362F && std::abs(at_m.x) < 0.2F;
                       return glm::vec3(is_band ? 0.68F : 1);
                   });
}

Mesh shorts() {
    const Shape hips = ellipsoid({0, -0.004, 0.98}, {0.14, 0.1, 0.115});
    return mesh_of(symmetric(joined(0.02, {hips, tube(bones::Thigh, 0.078, 0.8, 0.076)})),
                   {-0.253, -0.14, 0.56}, {0.26, 0.14, 1.14}, 0.023);
}

Mesh arm() {
    return mesh_of(joined(0.012, {flesh(bones::UpperArm, 0.25, 0.043, 0.55, 0.045),
                                  flesh(bones::UpperArm, 0.55, 0.045, 1, 0.035),
                                  flesh(bones::Forearm, 0, 0.035, 0.25, 0.039),
                                  flesh(bones::Forearm, 0.25, 0.039, 0.76, 0.027)}),
                   {0.17, -0.08, 1.17}, {0.7, 0.08, 1.55}, 0.017);
}

Mesh hand() {
    std::vector<Shape> palm{
        stretched(cone({0, -0.06, 0}, 0.025, {0, 0, 0}, 0.0215), {1.14, 1, 0.95}),
        ellipsoid({0.018, 0.04, -0.008}, {0.017, 0.034, 0.014}),
        flesh(bones::of_digit(0), 0, 0.018, 1, 0.0115),
        cone(rest(bones::of_digit(0)).along_m(0.8), 0.007, {-0.026, 0.072, -0.002}, 0.007)};
    std::vector<Shape> digits;
    for (int digit = 0; digit < bones::digit_count; ++digit) {
        const glm::dvec3& knuckle_m = rest(bones::of_digit(digit)).head_m;
        if (digit > 0) palm.push_back(cone({0.4 * knuckle_m.x, 0.016, 0}, 0.0125, knuckle_m, 0.0105));
        for (int joint = digit == 0 ? 1 : 0; joint < bones::bones_in_digit; ++joint) {
            const int bone = bones::of_digit(digit, joint);
            digits.push_back(flesh(bone, 0, rest(bone).radius_m, 1, 0.9 * rest(bone).radius_m));
        }
    }
    const Shape whole = joined(0.005, {joined(0.011, palm), joined(0.001, digits)});
    return painted(mesh_of(whole, {-0.12, -0.11, -0.05}, {0.09, 0.21, 0.04}, 0.0058),
                   [](const glm::vec3& at_m) {
                       // Fingers are ruddier toward their tips.
                       return glm::mix(glm::vec3(1), glm::vec3(1, 0.9F, 0.88F),
                                       glm::smoothstep(0.09F, 0.17F, glm::length(at_m)));
                   });
}

Mesh wristband() {
    Mesh mesh = scene::turned_mesh({{glm::vec2(0.02F), 0.046F, glm::vec3(0.7F)},
                                    {glm::vec2(0.03F), 0.046F},
                                    {glm::vec2(0.032F), 0.051F},
                                    {glm::vec2(0.0345F), 0.082F},
                                    {glm::vec2(0.032F), 0.087F},
                                    {glm::vec2(0.02F), 0.087F, glm::vec3(0.7F)}},
                                   18);
    return stood_on(mesh, {0, 0, 0}, {0, -1, 0});
}

Mesh leg() {
    const glm::dvec3 calf_m = rest(bones::Shin).along_m(0.3) + glm::dvec3(0, -0.012, 0);
    return mesh_of(joined(0.012, {flesh(bones::Thigh, 0.62, 0.06, 1, 0.05),
                                  cone(rest(bones::Shin).head_m, 0.048, calf_m, 0.054),
                                  cone(calf_m, 0.054, rest(bones::Shin).along_m(0.8), 0.031)}),
                   {0.02, -0.1, 0.11}, {0.26, 0.1, 0.79}, 0.021);
}

Mesh shoe() {
    const glm::dvec3& ankle_m = rest(bones::Foot).head_m;
    const Shape upper = joined(0.03, {cone(ankle_m + glm::dvec3(0, -0.025, -0.05), 0.043,
                                           ankle_m + glm::dvec3(0, 0.15, -0.072), 0.043),
                                      cone(ankle_m, 0.038, ankle_m + glm::dvec3(0, 0.08, -0.05), 0.036)});
    const Shape sock =
        cut(flesh(bones::Shin, 0.65, 0.042, 1, 0.034), rest(bones::Shin).along_m(0.74), {0, 0, 1});
    return painted(mesh_of(joined(0.008, {cut(upper, {0, 0, 0}, {0, 0, -1}), sock}), {0.1, -0.1, -0.024},
                           {0.27, 0.23, 0.25}, 0.016),
                   [](const glm::vec3& at_m) {
                       return at_m.z < 0.022F || at_m.z > 0.105F ? glm::vec3(0.94F)
                                                                 : glm::vec3(0.24F, 0.27F, 0.33F);
                   });
}

constexpr glm::dvec3 skull_m{0, 0.008, 1.772};
constexpr glm::dvec3 skull_radii_m{0.092, 0.104, 0.108};

Shape head_shape() {
    const Shape bare =
        joined(0.025, {ellipsoid(skull_m, skull_radii_m), ellipsoid({0, 0.032, 1.712}, {0.068, 0.072, 0.072}),
                       cone({0, -0.006, 1.6}, 0.046, {0, -0.004, 1.7}, 0.043)});
    // NOLINTNEXTLINE(modernize-use-std-numbers): The height of the nose is near the root of 3 only by chance.
    return symmetric(joined(0.01, {bare, cone({0, 0.104, 1.762}, 0.007, {0, 0.117, 1.733}, 0.013),
                                   ellipsoid({0.092, 0, 1.748}, {0.012, 0.017, 0.025})}));
}

Mesh head_mesh(const Shape& shape, double cell_m) {
    return mesh_of(shape, {-0.168, -0.26, 1.5}, {0.17, 0.24, 1.98}, cell_m);
}

Mesh face() {
    const Shape head = head_shape();
    const auto on_face_m = [&](double right_m, double height_m) {
        return onto_surface_m(head, {right_m, 0.1, height_m});
    };
    constexpr glm::vec3 dark{0.14F, 0.1F, 0.09F};
    Mesh mesh;
    for (const double side : {-1.0, 1.0}) {
        mesh.append(ball(on_face_m(0.037 * side, 1.765), {0.0085F, 0.005F, 0.012F}, 5, 8, dark));
        mesh.append(
            wire(on_face_m(0.022 * side, 1.792), on_face_m(0.054 * side, 1.791), 0.0035F, dark * 1.8F, 5));
        for (int piece = 0; piece < 3; ++piece) {
            const auto lip_m = [&](int joint) {
                return on_face_m(0.009 * joint * side, 1.696 + 0.0009 * joint * joint);
            };
            mesh.append(wire(lip_m(piece), lip_m(piece + 1), 0.0025F, {0.5F, 0.22F, 0.2F}, 5));
        }
    }
    return mesh;
}

// Makes a shell over the skull, above a line that runs from the brow down to the nape.
Shape scalp(double thickness_m, double line_m, double slope) {
    return cut(ellipsoid(skull_m, skull_radii_m + thickness_m), {0, 0, line_m}, {0, slope, -1});
}

Shape curls() {
    std::vector<Shape> locks{scalp(0.012, 1.768, 0.65)};
    // The golden angle spreads the locks evenly.
    for (int lock = 0; lock < 70; ++lock) {
        const glm::dvec3 centre_m =
            skull_m +
            direction_of(137.5 * lock, glm::degrees(std::asin(1 - lock / 40.0))) * (skull_radii_m + 0.008);
        if (centre_m.z > 1.785 + 0.65 * centre_m.y) locks.push_back(ellipsoid(centre_m, glm::dvec3(0.027)));
    }
    return joined(0.008, locks);
}

Shape ponytail() {
    return joined(0.012, {scalp(0.012, 1.758, 0.68), cone({0, -0.1, 1.82}, 0.018, {0, -0.155, 1.8}, 0.034),
                          cone({0, -0.155, 1.8}, 0.034, {0, -0.175, 1.66}, 0.012)});
}

Shape beard() {
    const Shape jaw = ellipsoid({0, 0.034, 1.706}, {0.083, 0.084, 0.084});
    return joined(0.01, {scalp(0.007, 1.765, 0.75), cut(jaw, {0, 0.1, 1.688}, {0, 0.62, 1})});
}

Shape cap() {
    const Shape peak = ellipsoid({0, 0.115, 1.812}, {0.078, 0.085, 0.011});
    return joined(0.008, {scalp(0.015, 1.79, 0.16), peak});
}

Shape beanie() {
    return joined(0.006,
                  {scalp(0.016, 1.79, 0.25), cut(scalp(0.024, 1.783, 0.25), {0, 0, 1.822}, {0, -0.25, 1}),
                   ellipsoid({0, -0.015, 1.912}, glm::dvec3(0.026))});
}

} // namespace

NamedMeshes thrower_meshes() {
    NamedMeshes meshes{{"shirt", shirt()},         {"shorts", shorts()}, {"arm", arm()},  {"hand", hand()},
                       {"wristband", wristband()}, {"leg", leg()},       {"shoe", shoe()}};
    const NamedMeshes of_head{{"head", head_mesh(head_shape(), 0.014)},
                              {"face", face()},
                              {"short-hair", head_mesh(scalp(0.008, 1.765, 0.75), 0.018)},
                              {"curls", head_mesh(curls(), 0.014)},
                              {"ponytail", head_mesh(ponytail(), 0.016)},
                              {"beard", head_mesh(beard(), 0.016)},
                              {"cap", head_mesh(cap(), 0.014)},
                              {"beanie", head_mesh(beanie(), 0.015)}};
    // A head a little larger than life reads better from afar.
    constexpr glm::vec3 crown_m{0, 0, 1.88F};
    for (auto [name, mesh] : of_head) {
        for (Mesh::Vertex& vertex : mesh.vertices)
            vertex.position = crown_m + (vertex.position - crown_m) * 1.12F;
        meshes.emplace_back(name, mesh);
    }
    return meshes;
}

} // namespace updraft::assets
