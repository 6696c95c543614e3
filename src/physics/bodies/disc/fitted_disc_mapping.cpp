// Written by updraft-calibrate. To change these, change the fit and run it again.
#include "physics/bodies/disc/disc_mapping.hpp"

namespace updraft {

const DiscMapping fitted_disc_mapping{
    .lift = 0.1283,
    .lift_per_speed = -0.009932,
    .lift_per_glide = 0.01275,
    .lift_slope = 0.04942,
    .lift_slope_per_speed = 0.0017,
    .drag_of_fast_disc = 0.02626,
    .drag_of_blunt_rim = 0.1229,
    .drag_per_glide = 0.004914,
    .drag_per_turn = -0.001445,
    .drag_per_fade = -0.0007491,
    .drag_per_rad2 = 1.992,
    .moment = 0.0009488,
    .moment_per_speed = 0.0007013,
    .moment_per_glide = -0.003163,
    .moment_per_turn = 0.005261,
    .moment_per_fade = 0.001398,
    .moment_slope = 0.0006949,
    .moment_slope_per_speed = -0.0006346,
    .moment_slope_per_fade = 0.0001988,
    .upper_bend = 0.002239,
    .upper_bend_per_speed = 0.001055,
    .upper_bend_deg = 1.184,
    .upper_bend_deg_per_fade = 0.1825,
    .lower_bend_per_speed = 0.001137,
    .lower_bend_deg = -0.5644,
    .spin_roll = -1.811e-05,
};

} // namespace updraft
