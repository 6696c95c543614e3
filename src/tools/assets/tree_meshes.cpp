// Trees, shrubs and boulders at three levels of detail. They are one unit in size, and follow the shapes that
// bodies collide with. Leaves are triangles, since a cut-out picture is dear on a software renderer.
#include "core/random.hpp"
#include "tools/assets/generate.hpp"
#include "tools/assets/solids.hpp"
#include "world/prop_shape.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace updraft::assets {
namespace {

enum class Detail { Near, Mid, Far };

constexpr glm::vec3 brown_bark{0.42F, 0.31F, 0.22F};

// Returns one of `count` directions that the golden angle spreads evenly over a sphere, from the top down.
glm::dvec3 spread_direction(int index, int count) {
    return direction_of(137.5 * index, glm::degrees(std::asin(1 - (2 * index + 1.0) / count)));
}

glm::dvec3 random_direction(Random& random) {
    const double heading_deg = random.uniform(0, 360);
    return direction_of(heading_deg, glm::degrees(std::asin(random.uniform(-1, 1))));
}

void add_polygon(std::initializer_list<Mesh::Vertex> corners, Mesh& mesh) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), corners);
    for (std::uint32_t corner = 2; corner < corners.size(); ++corner)
        mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
}

struct Foliage {
    glm::vec3 shade; // The colour low in the crown, or near the trunk.
    glm::vec3 light;
};

struct Clumps {
    int count;
    double radius;
    int leaves; // Each clump has this many leaves.
    double leaf_length;
};

struct Broadleaf {
    Foliage foliage;
    Clumps clumps;
    glm::dvec3 radii; // The radii of the crown.
    glm::dvec3 centre = up * ((1 + shape_of(Prop::Kind::Oak).crown_bottom) / 2);
    double trunk_radius = shape_of(Prop::Kind::Oak).solid_radius;
    glm::vec3 bark = brown_bark;
    std::optional<glm::vec3> blossom;
};

// Foliage is lit as one soft mass: by its place in the crown and in its clump, and from above.
Mesh::Vertex foliage_at(const Broadleaf& kind, const glm::dvec3& clump, const glm::dvec3& position,
                        double shade) {
    const glm::dvec3 in_crown = (position - kind.centre) / kind.radii;
    const glm::dvec3 in_clump = unit_or(position - clump, up);
    const double height = std::clamp(0.45 + 0.3 * in_crown.z + 0.28 * in_clump.z, 0.0, 1.0);
    return {.position = position,
            .normal = unit_or(0.7 * in_crown + 0.6 * in_clump + 0.45 * up, up),
            .colour = glm::mix(kind.foliage.shade, kind.foliage.light, height) * static_cast<float>(shade)};
}

void add_clump(const Broadleaf& kind, const glm::dvec3& centre, double radius, Detail detail, Random& random,
               Mesh& mesh) {
    const bool is_near = detail == Detail::Near;
    Mesh core = ball(centre, glm::vec3(static_cast<float>(radius * (is_near ? 0.74 : 1.0))), is_near ? 3 : 2,
                     is_near ? 6 : 4, {});
    for (Mesh::Vertex& vertex : core.vertices)
        vertex = foliage_at(kind, centre, vertex.position, is_near ? 0.9 : 0.95);
    mesh.append(core);
    const int count = is_near ? kind.clumps.leaves : 9;
    const double length = kind.clumps.leaf_length * (is_near ? 1 : 1.55);
    for (int leaf = 0; leaf < count; ++leaf) {
        const glm::dvec3 out = unit_or(spread_direction(leaf, count) + 0.3 * random_direction(random), up);
        const glm::dvec3 root = centre + out * (radius * random.uniform(0.55, 0.76));
        const glm::dvec3 along =
            unit_or(0.8 * out + 0.6 * random_direction(random) - 0.35 * up, out) * length;
        const glm::dvec3 side =
            unit_or(glm::cross(along, out + 0.8 * random_direction(random)), up) * (0.29 * length);
        const double shade = random.uniform(0.88, 1.2);
        const bool is_blossom = kind.blossom && random.uniform() < 0.35 + 0.3 * out.z;
        const auto corner = [&](const glm::dvec3& offset) {
            Mesh::Vertex vertex = foliage_at(kind, centre, root + offset, shade);
            if (is_blossom) vertex.colour = *kind.blossom * static_cast<float>(shade);
            return vertex;
        };
        if (is_near)
            add_polygon({corner({}), corner(0.5 * along + side), corner(along), corner(0.5 * along - side)},
                        mesh);
        else
            add_polygon({corner(1.3 * side), corner(along), corner(-1.3 * side)}, mesh);
    }
}

Mesh trunk(double radius, double top, int sides, float taper, const glm::vec3& bark) {
    const glm::vec2 width(static_cast<float>(radius));
    if (sides == 3)
        return scene::turned_mesh({{width * 1.4F, -0.12F, bark}, {glm::vec2(0), 0.9F, bark}}, sides);
    return scene::turned_mesh({{width * 2.0F, -0.1F, bark * 0.8F},
                               {width * 1.05F, 0.04F, bark},
                               {width * taper, static_cast<float>(top), bark * 0.9F}},
                              sides);
}

Mesh far_broadleaf(const Broadleaf& kind) {
    // Corners that stand in and out, and are light and dark, take the place of the clumps.
    Mesh mesh = roughened(ball(kind.centre, kind.radii * 1.08, 4, 5, {}), 0.075F);
    Random random(kind.clumps.count);
    for (Mesh::Vertex& vertex : mesh.vertices)
        vertex = foliage_at(kind, kind.centre, vertex.position, random.uniform(0.72, 1.12));
    if (kind.trunk_radius > 0) mesh.append(trunk(kind.trunk_radius, 0, 3, 0, kind.bark));
    return mesh;
}

Mesh broadleaf(const Broadleaf& kind, Detail detail) {
    if (detail == Detail::Far) return far_broadleaf(kind);
    const bool is_near = detail == Detail::Near;
    Mesh mesh;
    // The near and middle levels share a seed, so that they have the same clumps.
    Random layout(kind.clumps.count);
    Random leaves(1);
    for (int clump = 0; clump < kind.clumps.count; ++clump) {
        const double radius = kind.clumps.radius * layout.uniform(0.8, 1.15);
        // The very bottom is left open, for the boughs to be seen.
        const glm::dvec3 centre = kind.centre + spread_direction(clump, kind.clumps.count + 1) *
                                                    (kind.radii - 0.85 * radius) * layout.uniform(0.85, 1.1);
        add_clump(kind, centre, radius, detail, leaves, mesh);
        if (is_near && kind.trunk_radius > 0 && clump > kind.clumps.count / 3)
            mesh.append(wire(up * (0.1 + 0.38 * centre.z), centre,
                             static_cast<float>(0.5 * kind.trunk_radius), kind.bark, 4, 0.4F));
    }
    Mesh heart = ball(kind.centre, kind.radii * 0.58, 3, 5, {});
    for (Mesh::Vertex& vertex : heart.vertices) vertex = foliage_at(kind, kind.centre, vertex.position, 0.75);
    mesh.append(heart);
    if (kind.trunk_radius > 0) mesh.append(trunk(kind.trunk_radius, 0.62, is_near ? 8 : 4, 0.55F, kind.bark));
    return mesh;
}

struct Conifer {
    Foliage foliage;
    int tiers;
    double droop; // The slope of a bough.
};

Mesh::Vertex needles_at(const Conifer& kind, const glm::dvec3& position, double outer) {
    return {.position = position,
            .normal = glm::normalize(unit_or(across(position, up), {0, 0, 0}) + 0.75 * up),
            .colour = glm::mix(kind.foliage.shade, kind.foliage.light, outer) *
                      static_cast<float>(0.88 + 0.24 * position.z)};
}

// Makes a cone with a jagged hem.
Mesh skirt(const Conifer& kind, double hem, double top, double radius, int corners, double notch,
           double outer) {
    Mesh mesh;
    mesh.vertices.push_back(needles_at(kind, up * top, top < 1 ? 0 : outer));
    for (int corner = 0; corner < corners; ++corner) {
        const double in = notch * (corner % 2);
        mesh.vertices.push_back(
            needles_at(kind,
                       direction_of(-360.0 * corner / corners + 900 * hem) * (radius * (1 - in)) +
                           up * (hem + 0.3 * in * radius),
                       outer * (1 - in)));
        mesh.indices.insert(mesh.indices.end(), {0, static_cast<std::uint32_t>(1 + corner),
                                                 static_cast<std::uint32_t>(1 + (corner + 1) % corners)});
    }
    return mesh;
}

// A bough is a spine with sprays to each side.
void add_bough(const Conifer& kind, const glm::dvec3& tip, double shade, Mesh& mesh) {
    const double length = glm::length(glm::dvec2(tip));
    const glm::dvec3 side = glm::cross(tip, up);
    const auto at = [&](double along, double aside) {
        const double sag =
            kind.droop * length * (std::pow(std::max(1 - along, 0.0), 1.4) - 0.9 * std::abs(aside));
        return needles_at(kind, glm::dvec3(glm::dvec2(tip) * along, tip.z + sag) + side * aside,
                          shade * (along * along + std::abs(aside)));
    };
    for (const double along : {0.2, 0.42, 0.64}) {
        const double width = 0.36 * (1.15 - along);
        add_polygon({at(along, 0), at(along + 0.32, -width), at(along + 0.28, 0), at(along + 0.32, width)},
                    mesh);
    }
    add_polygon({at(0.8, -0.07), at(1.12, 0), at(0.8, 0.07)}, mesh);
}

Mesh conifer(const Conifer& kind, Detail detail) {
    const PropShape shape = shape_of(Prop::Kind::Pine);
    const auto radius_at = [](double height) { return 0.012 + crown_radius_at(Prop::Kind::Pine, height); };
    if (detail == Detail::Far) {
        Mesh mesh = skirt(kind, shape.crown_bottom, 0.8, shape.crown_radius, 5, 0, 0.7);
        mesh.append(skirt(kind, 0.52, 1, 1.1 * radius_at(0.52), 4, 0, 0.7));
        mesh.append(trunk(shape.solid_radius, 0, 3, 0, brown_bark));
        return mesh;
    }
    const bool is_near = detail == Detail::Near;
    const int tiers = is_near ? kind.tiers : kind.tiers / 2;
    Mesh mesh = trunk(shape.solid_radius, 0.7, is_near ? 8 : 4, 0.4F, brown_bark);
    Random random(3);
    for (int tier = 0; tier < tiers; ++tier) {
        const double hem =
            std::lerp(shape.crown_bottom, 0.97, std::pow(static_cast<double>(tier) / tiers, 0.9));
        const double top = std::min(hem + 1.9 / tiers, 1.0);
        mesh.append(is_near ? skirt(kind, hem + 0.015, top, 0.62 * radius_at(hem), 10, 0.25, 0.4)
                            : skirt(kind, hem, top, 1.12 * radius_at(hem), 14, 0.36, 0.95));
        const int boughs = is_near ? 10 - 5 * tier / tiers : 0;
        for (int bough = 0; bough < boughs; ++bough) {
            const glm::dvec3 out =
                direction_of(360.0 * (bough + random.uniform(-0.25, 0.25)) / boughs + 77 * tier);
            const double length = radius_at(hem) * random.uniform(0.85, 1.08);
            const double height = hem + random.uniform(-0.012, 0.018);
            add_bough(kind, out * length + up * height, random.uniform(0.7, 1), mesh);
        }
    }
    return mesh;
}

Mesh boulder(Detail detail) {
    const PropShape shape = shape_of(Prop::Kind::Boulder);
    const int bands = 5 - static_cast<int>(detail);
    const Mesh round = ball({0, 0, shape.solid_top}, glm::vec3(static_cast<float>(shape.solid_radius)), bands,
                            2 * bands - 1, {0.6F, 0.58F, 0.55F}, 0.12F);
    return detail == Detail::Far ? roughened(round, 0.06F) : faceted(roughened(round, 0.06F), 0.25F);
}

} // namespace

NamedMeshes tree_meshes() {
    const PropShape shape = shape_of(Prop::Kind::Oak);
    const glm::dvec3 radii(shape.crown_radius, shape.crown_radius, (1 - shape.crown_bottom) / 2);
    const Broadleaf oak{{{0.23F, 0.44F, 0.19F}, {0.46F, 0.65F, 0.22F}}, {16, 0.142, 56, 0.066}, radii};
    const Broadleaf maple{{{0.58F, 0.3F, 0.14F}, {0.9F, 0.62F, 0.2F}}, {14, 0.148, 58, 0.068}, radii};
    const Broadleaf birch{.foliage = {{0.31F, 0.54F, 0.24F}, {0.58F, 0.75F, 0.31F}},
                          .clumps = {21, 0.116, 42, 0.058},
                          .radii = radii * glm::dvec3(0.86, 0.86, 1.02),
                          .trunk_radius = 0.7 * shape.solid_radius,
                          .bark = {0.76F, 0.77F, 0.74F}};
    const Broadleaf shrub{.foliage = {{0.2F, 0.41F, 0.19F}, {0.38F, 0.58F, 0.22F}},
                          .clumps = {9, 0.34, 60, 0.16},
                          .radii = {0.75, 0.75, 0.62},
                          .centre = up * 0.36,
                          .trunk_radius = 0};
    Broadleaf flowering = shrub;
    flowering.blossom = {0.92F, 0.52F, 0.68F};
    const Conifer spruce{{{0.11F, 0.27F, 0.2F}, {0.23F, 0.47F, 0.29F}}, 13, 0.62};
    const Conifer larch{{{0.18F, 0.35F, 0.17F}, {0.42F, 0.59F, 0.25F}}, 11, 0.34};

    NamedMeshes meshes;
    for (const auto& [detail, ending] :
         {std::pair{Detail::Near, ""}, {Detail::Mid, "-mid"}, {Detail::Far, "-far"}}) {
        const NamedMeshes level{{"oak", broadleaf(oak, detail)},          {"birch", broadleaf(birch, detail)},
                                {"maple", broadleaf(maple, detail)},      {"spruce", conifer(spruce, detail)},
                                {"larch", conifer(larch, detail)},        {"shrub", broadleaf(shrub, detail)},
                                {"azalea", broadleaf(flowering, detail)}, {"boulder", boulder(detail)}};
        for (const auto& [name, mesh] : level) meshes.emplace_back(name + ending, mesh);
    }
    return meshes;
}

} // namespace updraft::assets
