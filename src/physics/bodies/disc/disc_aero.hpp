// A disc's aerodynamics, as the kernel reads them.
#pragma once

#include "physics/batch/pack.hpp"

namespace updraft::kernel {

struct DiscAero {
    EvenTable table;
    float area_m2;
    float diameter_m;
    float pitch_damping;
    float unspun_pitch_damping;
    float roll_damping;
    float spin_damping;
    float spin_roll;
};

// These implement `BodyModel::kick` and `BodyModel::advance`.
AirLoads<float> kick_body(const DiscAero& aero, const InverseMass& inverse, RigidState<float>& state,
                          const Conditions<float>& conditions, float dt_s);
void advance_pack(const DiscAero& aero, const InverseMass& inverse, int most_steps, batch::Pack& pack);

} // namespace updraft::kernel
