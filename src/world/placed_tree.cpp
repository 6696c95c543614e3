#include "world/placed_tree.hpp"

#include "core/geometry.hpp"
#include "core/noise.hpp"

namespace updraft {
namespace {

// Thinner wood bends out of the way, and counts as leaves. It would also slip between the probes of a rim.
constexpr double thinnest_limb_radius_m = 0.02;

float luck_of(const Prop& tree, std::uint32_t stream) {
    const glm::ivec2 cell(4.0 * tree.place_m);
    return lattice_noise(cell.x, cell.y, stream);
}

// Birches and larches grow in stands, and a maple here and there.
TreeSpecies species_of(const Prop& tree) {
    const float luck = luck_of(tree, 1);
    const bool is_light = smooth_noise(tree.place_m / 45.0, 2) + 0.6F * luck > 0.35F;
    if (tree.kind == Prop::Kind::Pine) return is_light ? TreeSpecies::Larch : TreeSpecies::Spruce;
    if (luck < -0.84F) return TreeSpecies::Maple;
    return is_light ? TreeSpecies::Birch : TreeSpecies::Oak;
}

} // namespace

PlacedTree::PlacedTree(const Prop& tree, double ground_m)
    : foot_m_(tree.place_m, ground_m), size_m_(tree.size_m), species_(species_of(tree)),
      facing_(direction_of(180.0 * luck_of(tree, 3))), form_(&form_of(species_)),
      solid_limbs_(form_->limbs_thicker_than(thinnest_limb_radius_m / size_m_)) {}

TreeForm::LimbSet PlacedTree::limbs_within(double radius_m, const glm::dvec3& centre_m) const {
    const double per_m = 1 / size_m_;
    return form_->limbs_within(radius_m * per_m, (centre_m - foot_m_) * turn() * per_m, solid_limbs_);
}

Limb PlacedTree::limb_m(int index) const {
    const Limb& limb = form_->limbs()[index];
    return {foot_m_ + turn() * limb.root * size_m_, foot_m_ + turn() * limb.tip * size_m_,
            limb.radius * size_m_};
}

} // namespace updraft
