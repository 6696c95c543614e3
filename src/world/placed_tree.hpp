// One tree's limbs, in the world.
#pragma once

#include "world/tree_form.hpp"

#include <updraft/world.hpp>

#include <glm/mat3x3.hpp>

namespace updraft {

// A tree's place is its seed, which gives it a species and turns that species' form about the trunk.
class PlacedTree {
public:
    PlacedTree(const Prop& tree, double ground_m);

    TreeSpecies species() const { return species_; }
    // Returns the way that the form's x axis points.
    const glm::dvec2& facing() const { return facing_; }
    // Returns the height in the world below which there is no limb.
    double lowest_limb_m() const { return foot_m_.z + form_->lowest() * size_m_; }
    // Returns the solid limbs that reach into the sphere.
    TreeForm::LimbSet limbs_within(double radius_m, const glm::dvec3& centre_m) const;
    Limb limb_m(int index) const;

private:
    glm::dmat3 turn() const { return {{facing_, 0}, {-facing_.y, facing_.x, 0}, {0, 0, 1}}; }

    glm::dvec3 foot_m_;
    double size_m_;
    TreeSpecies species_;
    glm::dvec2 facing_;
    const TreeForm* form_;
    TreeForm::LimbSet solid_limbs_;
};

} // namespace updraft
