// A ball's aerodynamics, as the kernel reads them.
#pragma once

#include "physics/batch/pack.hpp"

#include <vector>

namespace updraft::kernel {

struct BallAirTable {
    // Rows are even in the arc tangent of the spin ratio, at every half degree, so they cover any spin.
    static constexpr int rows = 182; // With a spare one to interpolate toward.

    // Columns are even in density x speed, which is the Reynolds number for one ball.
    int columns;
    float first_flux_kgpm2s;
    float columns_per_flux;
    std::vector<float> values; // Lift and drag in turn, with two spares, since they are read in fours.

    float area_m2;
    float radius_m;
    float spin_drag;
};

// As in BodyModel.
AirLoads<float> kick_ball(const BallAirTable& aero, const InverseMass& inverse, RigidState<float>& state,
                          const Conditions<float>& conditions, float dt_s);
void advance_balls(const BallAirTable& aero, const InverseMass& inverse, int most_steps, batch::Pack& pack);

} // namespace updraft::kernel
