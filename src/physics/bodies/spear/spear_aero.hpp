// A spear's aerodynamics, as the kernel reads them.
#pragma once

#include "physics/batch/pack.hpp"

namespace updraft::kernel {

struct SpearAero {
    struct Station {
        float z_m;          // The station's distance ahead of the centre of mass.
        float edge_area_m2; // The area seen along local x, times the crossflow drag coefficient.
        float face_area_m2; // The area seen along local y, times the same coefficient.
    };
    std::array<Station, 16> stations;
    float axial_drag_m2;    // The sum of each area times its coefficient, for skin friction and steps.
    float spin_friction_m4; // The skin friction's part of that sum, weighted by radius squared.
    // A crossflow of c adds an axial force of density / 2 * axial speed * sqrt(c * this).
    float swept_friction_m5ps;
    float volume_m3;
    float blade_area_m2; // The cross-section of the air that the blade turns.
    float blade_z_m;
    EvenTable table; // The table is empty unless the file gave one.
    float table_end_rad;
    float table_area_m2;
    float length_m;
};

// These implement `BodyModel::kick` and `BodyModel::advance`.
AirLoads<float> kick_body(const SpearAero& aero, const InverseMass& inverse, RigidState<float>& state,
                          const Conditions<float>& conditions, float dt_s);
void advance_pack(const SpearAero& aero, const InverseMass& inverse, int most_steps, batch::Pack& pack);

} // namespace updraft::kernel
