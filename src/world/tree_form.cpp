#include "world/tree_form.hpp"

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "world/prop_shape.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace updraft {
namespace {

// Each bough leaves the trunk for one clump, and forks there into branches that reach the crown's edge.
TreeForm broadleaf(int boughs, double clump_radius, double width, double bough_radius) {
    const PropShape shape = shape_of(Prop::Kind::Oak);
    const glm::dvec3 centre = up * ((1 + shape.crown_bottom) / 2);
    const glm::dvec3 radii(width * shape.crown_radius, width * shape.crown_radius, 1 - centre.z);
    const int forks = static_cast<int>(TreeForm::most_solid_limbs) / boughs - 1;
    Random random(boughs);
    std::vector<Limb> limbs;
    std::vector<Clump> clumps;
    for (int bough = 0; bough < boughs; ++bough) {
        const double radius = clump_radius * random.uniform(0.8, 1.15);
        // The very bottom is left open, for the boughs to be seen.
        const glm::dvec3 out = spread_direction(bough, boughs + 1);
        const glm::dvec3 end = centre + out * (radii - 0.85 * radius) * random.uniform(0.85, 1.05);
        const glm::dvec3 root = up * std::min(0.02 + 0.62 * end.z, shape.solid_top);
        clumps.push_back({end, radius});
        limbs.push_back({root, end, bough_radius * random.uniform(0.75, 1.2)});
        const glm::dvec3 along = glm::normalize(end - root);
        const glm::dvec3 side = unit_or(glm::cross(along, up), {1, 0, 0});
        const double first_deg = random.uniform(0, 360);
        for (int fork = 0; fork < forks; ++fork) {
            const double angle_deg = first_deg + 360.0 * fork / forks;
            const glm::dvec3 aside = side * cos_deg(angle_deg) + glm::cross(along, side) * sin_deg(angle_deg);
            const glm::dvec3 from = glm::mix(root, end, random.uniform(0.4, 0.75));
            limbs.push_back({from, end + (aside + 0.1 * along) * (0.8 * radius), 0.5 * bough_radius});
        }
    }
    return {std::move(limbs), std::move(clumps)};
}

// The boughs stand in whorls, and slope down by `droop`.
TreeForm conifer(int whorls, double droop) {
    const PropShape shape = shape_of(Prop::Kind::Pine);
    Random random(whorls);
    std::vector<Limb> limbs{{up * shape.solid_top, up * 0.88, 0.4 * shape.solid_radius}};
    for (int whorl = 0; whorl < whorls; ++whorl) {
        const double hem = whorl_height(whorl, whorls);
        const int boughs = 10 - 5 * whorl / whorls;
        for (int bough = 0; bough < boughs; ++bough) {
            const glm::dvec3 out =
                direction_of(360.0 * (bough + random.uniform(-0.25, 0.25)) / boughs + 77 * whorl);
            const double length =
                (0.012 + crown_radius_at(Prop::Kind::Pine, hem)) * random.uniform(0.7, 0.88);
            const double height = hem + random.uniform(0, 0.03);
            limbs.push_back(
                {up * (height + droop * length), out * length + up * height, 0.0015 + 0.012 * length});
        }
    }
    return {std::move(limbs), {}};
}

} // namespace

TreeForm::TreeForm(std::vector<Limb> limbs, std::vector<Clump> clumps)
    : limbs_(std::move(limbs)), clumps_(std::move(clumps)) {
    for (std::size_t index = 0; index < std::min(limbs_.size(), most_solid_limbs); ++index) {
        const Limb& limb = limbs_[index];
        const glm::dvec3 low = glm::min(limb.root, limb.tip) - limb.radius;
        const glm::dvec3 high = glm::max(limb.root, limb.tip) + limb.radius;
        const glm::dvec3 span = limb.tip - limb.root;
        inverse_spans_[index] = span / glm::dot(span, span);
        lowest_ = std::min(lowest_, low.z);
        for (int axis = 0; axis < 3; ++axis)
            for (int slice = 0; slice < slices; ++slice) {
                if (slice >= slice_of(low[axis], axis)) begun_[axis][slice] |= LimbSet{1} << index;
                if (slice <= slice_of(high[axis], axis)) unfinished_[axis][slice] |= LimbSet{1} << index;
            }
    }
}

int TreeForm::slice_of(double coordinate, int axis) {
    return static_cast<int>(std::clamp((coordinate + (axis < 2 ? 0.5 : 0)) * slices, 0.0, slices - 1.0));
}

TreeForm::LimbSet TreeForm::limbs_thicker_than(double radius) const {
    LimbSet set = 0;
    for (std::size_t index = 0; index < std::min(limbs_.size(), most_solid_limbs); ++index)
        if (limbs_[index].radius > radius) set |= LimbSet{1} << index;
    return set;
}

TreeForm::LimbSet TreeForm::limbs_within(double radius, const glm::dvec3& centre, LimbSet among) const {
    for (int axis = 0; axis < 3; ++axis)
        among &= begun_[axis][slice_of(centre[axis] + radius, axis)] &
                 unfinished_[axis][slice_of(centre[axis] - radius, axis)];
    LimbSet set = 0;
    for (; among != 0; among &= among - 1) {
        const int index = std::countr_zero(among);
        const Limb& limb = limbs_[index];
        const glm::dvec3 offset = centre - limb.root;
        const glm::dvec3 apart =
            offset - (limb.tip - limb.root) * std::clamp(glm::dot(offset, inverse_spans_[index]), 0.0, 1.0);
        if (glm::dot(apart, apart) <= (radius + limb.radius) * (radius + limb.radius))
            set |= LimbSet{1} << index;
    }
    return set;
}

const TreeForm& form_of(TreeSpecies species) {
    static const std::array forms{broadleaf(16, 0.142, 1, 0.009), broadleaf(21, 0.116, 0.86, 0.006),
                                  broadleaf(14, 0.148, 1, 0.0085), conifer(13, 0.55), conifer(11, 0.3)};
    return forms.at(static_cast<std::size_t>(species));
}

} // namespace updraft
