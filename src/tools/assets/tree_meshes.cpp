// Trees, shrubs and boulders at three levels of detail. They are one unit in size, and follow the shapes that
// bodies collide with. Leaves are triangles, since a cut-out picture is dear on a software renderer.
#include "core/random.hpp"
#include "tools/assets/generate.hpp"
#include "tools/assets/solids.hpp"
#include "world/prop_shape.hpp"
#include "world/tree_form.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace updraft::assets {
namespace {

enum class Detail { Near, Mid, Far };

constexpr glm::vec3 brown_bark{0.42F, 0.31F, 0.22F};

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

struct Leaves {
    int count; // Each clump has this many leaves.
    double length;
};

struct Broadleaf {
    Foliage foliage;
    Leaves leaves;
    TreeForm form;
    glm::dvec3 radii; // The radii of the crown.
    glm::dvec3 centre = up * ((1 + shape_of(Prop::Kind::Oak).crown_bottom) / 2);
    double trunk_radius = shape_of(Prop::Kind::Oak).solid_radius;
    glm::vec3 bark = brown_bark;
    double core = 0.5; // From near, this share of a clump's radius is solid, and limbs show through the rest.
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
    Mesh core = ball(centre, glm::vec3(static_cast<float>(radius * (is_near ? kind.core : 1.0))),
                     is_near ? 3 : 2, is_near ? 6 : 4, {});
    for (Mesh::Vertex& vertex : core.vertices)
        vertex = foliage_at(kind, centre, vertex.position, is_near ? 0.9 : 0.95);
    mesh.append(core);
    const int count = is_near ? kind.leaves.count : 9;
    const double length = kind.leaves.length * (is_near ? 1 : 1.55);
    for (int leaf = 0; leaf < count; ++leaf) {
        const glm::dvec3 out = unit_or(spread_direction(leaf, count) + 0.3 * random_direction(random), up);
        const glm::dvec3 root = centre + out * (radius * random.uniform(kind.core - 0.15, 0.76));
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

// The wind moves leaves and leaves wood still, so that limbs are where bodies meet them. A vertex says that
// it is wood by its first texture coordinate.
constexpr glm::vec2 wood_uv{1, 0};

Mesh as_wood(Mesh mesh) {
    for (Mesh::Vertex& vertex : mesh.vertices) vertex.uv = wood_uv;
    return mesh;
}

Mesh limb_mesh(const Limb& limb, int sides, const glm::vec3& bark) {
    // A tube of few sides is thinner than its circle, and this taper has the capsule's mean width.
    return as_wood(wire(limb.root, limb.tip, static_cast<float>(1.35 * limb.radius), bark, sides, 0.7F));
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
    Random random(kind.form.clumps().size());
    for (Mesh::Vertex& vertex : mesh.vertices)
        vertex = foliage_at(kind, kind.centre, vertex.position, random.uniform(0.72, 1.12));
    if (kind.trunk_radius > 0) mesh.append(trunk(kind.trunk_radius, 0, 3, 0, kind.bark));
    return mesh;
}

Mesh broadleaf(const Broadleaf& kind, Detail detail) {
    if (detail == Detail::Far) return far_broadleaf(kind);
    const bool is_near = detail == Detail::Near;
    Mesh mesh;
    Random leaves(1);
    for (const Clump& clump : kind.form.clumps())
        add_clump(kind, clump.centre, clump.radius, detail, leaves, mesh);
    // From further off the limbs are a few pixels wide, and a dark heart stands for them.
    if (!is_near || kind.form.limbs().empty()) {
        Mesh heart = ball(kind.centre, kind.radii * 0.58, 3, 5, {});
        for (Mesh::Vertex& vertex : heart.vertices)
            vertex = foliage_at(kind, kind.centre, vertex.position, 0.75);
        mesh.append(heart);
    }
    for (const Limb& limb : kind.form.limbs())
        if (is_near || limb.root.z < 0.36) mesh.append(limb_mesh(limb, is_near ? 4 : 3, kind.bark));
    if (kind.trunk_radius > 0)
        mesh.append(as_wood(trunk(kind.trunk_radius, 0.58, is_near ? 8 : 4, 0.6F, kind.bark)));
    return mesh;
}

// A shrub stops nothing, so it has no limbs.
TreeForm shrub_form(const glm::dvec3& centre, const glm::dvec3& radii) {
    constexpr int count = 9;
    Random random(count);
    std::vector<Clump> clumps;
    for (int clump = 0; clump < count; ++clump) {
        const double radius = 0.34 * random.uniform(0.8, 1.15);
        clumps.push_back({centre + spread_direction(clump, count + 1) * (radii - 0.85 * radius) *
                                       random.uniform(0.85, 1.1),
                          radius});
    }
    return {{}, clumps};
}

struct Conifer {
    Foliage foliage;
    int tiers;
    TreeForm form;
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

// A bough is a limb with sprays to each side, which reach a little beyond its tip.
void add_bough(const Conifer& kind, const Limb& limb, double shade, Mesh& mesh) {
    const glm::dvec3 span = 1.22 * (limb.tip - limb.root);
    const glm::dvec3 side = glm::cross(span, up);
    const auto at = [&](double along, double aside) {
        const double rise = limb.radius + 0.9 * span.z * std::abs(aside);
        return needles_at(kind, limb.root + span * along + side * aside + up * rise,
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
    Mesh mesh = as_wood(trunk(shape.solid_radius, 0.7, is_near ? 8 : 4, 0.4F, brown_bark));
    for (int tier = 0; tier < tiers; ++tier) {
        const double hem = whorl_height(tier, tiers);
        const double top = std::min(hem + 1.9 / tiers, 1.0);
        mesh.append(is_near ? skirt(kind, hem + 0.04, top, 0.55 * radius_at(hem), 10, 0.25, 0.4)
                            : skirt(kind, hem, top, 1.12 * radius_at(hem), 14, 0.36, 0.95));
    }
    if (!is_near) return mesh;
    Random random(3);
    const std::vector<Limb>& limbs = kind.form.limbs();
    for (std::size_t index = 0; index < limbs.size(); ++index) {
        if (index < TreeForm::most_solid_limbs) mesh.append(limb_mesh(limbs[index], 3, brown_bark));
        // The first limb is the trunk's own top.
        if (index > 0) add_bough(kind, limbs[index], random.uniform(0.7, 1), mesh);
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
    const Broadleaf oak{
        {{0.23F, 0.44F, 0.19F}, {0.46F, 0.65F, 0.22F}}, {64, 0.066}, form_of(TreeSpecies::Oak), radii};
    const Broadleaf maple{
        {{0.58F, 0.3F, 0.14F}, {0.9F, 0.62F, 0.2F}}, {66, 0.068}, form_of(TreeSpecies::Maple), radii};
    const Broadleaf birch{.foliage = {{0.31F, 0.54F, 0.24F}, {0.58F, 0.75F, 0.31F}},
                          .leaves = {46, 0.058},
                          .form = form_of(TreeSpecies::Birch),
                          .radii = radii * glm::dvec3(0.86, 0.86, 1.02),
                          .trunk_radius = 0.7 * shape.solid_radius,
                          .bark = {0.76F, 0.77F, 0.74F}};
    constexpr glm::dvec3 shrub_radii{0.75, 0.75, 0.62};
    constexpr glm::dvec3 shrub_centre{0, 0, 0.36};
    const Broadleaf shrub{.foliage = {{0.2F, 0.41F, 0.19F}, {0.38F, 0.58F, 0.22F}},
                          .leaves = {60, 0.16},
                          .form = shrub_form(shrub_centre, shrub_radii),
                          .radii = shrub_radii,
                          .centre = shrub_centre,
                          .trunk_radius = 0,
                          .core = 0.74};
    Broadleaf flowering = shrub;
    flowering.blossom = {0.92F, 0.52F, 0.68F};
    const Conifer spruce{{{0.11F, 0.27F, 0.2F}, {0.23F, 0.47F, 0.29F}}, 13, form_of(TreeSpecies::Spruce)};
    const Conifer larch{{{0.18F, 0.35F, 0.17F}, {0.42F, 0.59F, 0.25F}}, 11, form_of(TreeSpecies::Larch)};

    NamedMeshes meshes;
    for (const auto& [detail, ending] :
         {std::pair{Detail::Near, ""}, {Detail::Mid, "-mid"}, {Detail::Far, "-far"}}) {
        const NamedMeshes level{{"oak", broadleaf(oak, detail)},          {"birch", broadleaf(birch, detail)},
                                {"maple", broadleaf(maple, detail)},      {"spruce", conifer(spruce, detail)},
                                {"larch", conifer(larch, detail)},        {"shrub", broadleaf(shrub, detail)},
                                {"azalea", broadleaf(flowering, detail)}, {"boulder", boulder(detail)}};
        for (const auto& [name, mesh] : level) meshes.emplace_back(name + ending, mesh);
    }
    for (auto& [name, mesh] : meshes)
        for (Mesh::Vertex& vertex : mesh.vertices)
            if (vertex.uv != wood_uv) vertex.uv = {};
    return meshes;
}

} // namespace updraft::assets
