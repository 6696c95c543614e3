// A ball's aerodynamics, as the kernel reads them.
#pragma once

#include "physics/batch/pack.hpp"

#include <vector>

namespace updraft::kernel {

struct BallAirTable {
    // Rows lie at every half degree of the spin ratio's arc tangent, so they cover any spin.
    static constexpr int rows = 182; // The count includes a spare row to interpolate toward.

    // Columns are evenly spaced in density x speed, to which one ball's Reynolds number is proportional.
    int columns;
    float first_flux_kgpm2s;
    float columns_per_flux;
    std::vector<float> values; // Lift and drag alternate. Two spare values follow, since reads take four.

    float area_m2;
    float radius_m;
    float spin_drag;
};

// These implement `BodyModel::kick` and `BodyModel::advance`.
AirLoads<float> kick_body(const BallAirTable& aero, const InverseMass& inverse, RigidState<float>& state,
                          const Conditions<float>& conditions, float dt_s);
void advance_pack(const BallAirTable& aero, const InverseMass& inverse, int most_steps, batch::Pack& pack);

} // namespace updraft::kernel
