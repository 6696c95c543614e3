#include "scene/crowns.hpp"

#include "core/geometry.hpp"
#include "world/prop_shape.hpp"

#include <algorithm>
#include <vector>

namespace updraft::scene {
namespace {

// Leaves stand a little out of the crown that bodies meet, and the wind leans them further.
constexpr double margin_share = 0.05;

struct Tree {
    const Prop* prop;
    glm::dvec3 foot_m;
};

} // namespace

bool is_in_crown(const Prop& tree, const glm::dvec3& foot_m, const glm::dvec3& point_m) {
    const glm::dvec3 at = (point_m - foot_m) / tree.size_m;
    const double bottom = shape_of(tree.kind).crown_bottom;
    if (!is_tree(tree.kind) || at.z < bottom - 0.01 || at.z > 1 + margin_share) return false;
    return glm::length(glm::dvec2(at)) <
           crown_radius_at(tree.kind, std::clamp(at.z, bottom, 1.0)) + margin_share;
}

glm::dvec3 out_of_crowns_m(const World& world, glm::dvec3 point_m) {
    constexpr double step_m = 0.1;
    constexpr int steps_aside = 60;
    std::vector<Tree> trees;
    for (const Prop& prop : world.def().props)
        if (glm::distance(prop.place_m, glm::dvec2(point_m)) < 0.5 * prop.size_m + steps_aside * step_m)
            trees.push_back({&prop, {prop.place_m, world.terrain().height_m(prop.place_m)}});
    for (int step = 0;; ++step) {
        const auto holder = std::ranges::find_if(
            trees, [&](const Tree& tree) { return is_in_crown(*tree.prop, tree.foot_m, point_m); });
        if (holder == trees.end()) return point_m;
        // The point moves away from the crown's middle. In a thicket it only meets more crowns, so in the end
        // it goes up.
        const double middle = holder->prop->kind == Prop::Kind::Pine ? 0.3 : 0.65;
        const glm::dvec3 outward =
            unit_or(point_m - holder->foot_m - up * (middle * holder->prop->size_m), up);
        point_m += (step < steps_aside ? outward : up) * step_m;
    }
}

} // namespace updraft::scene
