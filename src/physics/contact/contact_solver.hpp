// Impulses with friction between a body and what it touches.
#pragma once

#include "physics/contact/collider.hpp"

namespace updraft {

// Changes the momenta so that the next `dt_s` of drift enters no surface. Only a moving surface adds energy.
void apply_contact_impulses(const BodyModel& model, const Touches& touches, double dt_s, RigidState& state);

// Slows a body along soft ground that it has just dented. `before` is its state before the impulses.
void apply_ploughing(const BodyModel& model, const Touches& touches, const RigidState& before,
                     RigidState& state);

// Slows a body that brushes through grass or loose sand, by the width that it sweeps.
void apply_cover_drag(const BodyModel& model, const Touches& touches, double dt_s, RigidState& state);

// Undoes the overlap that a curved move leaves, and takes the work of lifting from the body's motion.
void push_out(const MassProperties& mass, const Touches& touches, double gravity_mps2, double dt_s,
              RigidState& state);

} // namespace updraft
