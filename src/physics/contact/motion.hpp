// A body's velocities, as impulses change them.
#pragma once

#include "physics/contact/collider.hpp"

namespace updraft {

struct Motion {
    Motion(const MassProperties& mass, const RigidState& state)
        : inverse_mass(1 / mass.mass_kg), inverse_axial(1 / mass.axial_inertia_kgm2),
          inverse_transverse(1 / mass.transverse_inertia_kgm2), axis(axis_of(state)),
          velocity_mps(to_glm(state.velocity_mps)),
          turning_radps(turning_from(to_glm(state.momentum_kgm2ps))) {}

    // Returns the inverse inertia times an angular impulse.
    glm::dvec3 turning_from(const glm::dvec3& impulse) const {
        return impulse * inverse_transverse +
               axis * (glm::dot(impulse, axis) * (inverse_axial - inverse_transverse));
    }

    // Returns r x n, less its part along the axis, since spin moves no part of a round body toward a surface.
    glm::dvec3 normal_lever_m(const Touch& touch) const {
        return across(glm::cross(touch.arm_m, touch.contact.normal), axis);
    }

    // Returns the speed of the body's skin toward the surface.
    double closing_mps(const Touch& touch) const {
        return -glm::dot(velocity_mps - touch.contact.velocity_mps, touch.contact.normal) -
               glm::dot(turning_radps, normal_lever_m(touch));
    }

    double inverse_mass;
    double inverse_axial;
    double inverse_transverse;
    glm::dvec3 axis;
    glm::dvec3 velocity_mps;
    glm::dvec3 turning_radps;
};

} // namespace updraft
