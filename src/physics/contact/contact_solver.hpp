// Impulses with friction between a body and what it touches.
#pragma once

#include "physics/contact/collider.hpp"

namespace updraft {

constexpr double contact_margin_m = 0.002; // A body this near a surface counts as touching it.
constexpr double allowed_overlap_m = 0.0005;
constexpr double slowest_bounce_mps = 1;
// The patch that a rim or a shaft presses flat is narrow, so it pivots more freely than it rolls.
constexpr double pivoting_share = 1.0 / 3;

// Returns a unit vector at right angles to a normal.
inline glm::dvec3 any_across(const glm::dvec3& normal) {
    return glm::normalize(across(std::abs(normal.z) < 0.7 ? up : glm::dvec3(0, 1, 0), normal));
}

// Changes the momenta so that the next `dt_s` of drift enters no surface. Only a moving surface adds energy.
void apply_contact_impulses(const BodyModel& model, const Touches& touches, double dt_s, RigidState& state);

// Returns the share of its speed along the surface that a blow costs a body. The blow came at `closing_mps`,
// and took `stopped_mps` from the speed of the centre.
double ploughing_share(const Material& material, double stopped_mps, double closing_mps);
// Slows a body along soft ground that it has just dented. `before` is its state before the impulses. Gravity
// gave it `fallen_mps` in this very substep, which dents nothing.
void apply_ploughing(const BodyModel& model, const Touches& touches, const RigidState& before,
                     double fallen_mps, RigidState& state);

// Slows a body that brushes through grass or loose sand, by the width that it sweeps.
void apply_cover_drag(const BodyModel& model, const Touches& touches, double dt_s, RigidState& state);

// Moves a body, and takes the work of lifting it from its motion.
void lift(const MassProperties& mass, glm::dvec3 shift_m, double gravity_mps2, double dt_s,
          RigidState& state);
// Undoes the overlap that a curved move leaves.
void push_out(const MassProperties& mass, const Touches& touches, double gravity_mps2, double dt_s,
              RigidState& state);

} // namespace updraft
