// Written by updraft-calibrate. To change these, change the fit and run it again.
#include "physics/bodies/disc/disc_mapping.hpp"

namespace updraft {

const DiscMapping fitted_disc_mapping{
    .lift = 0.0946,
    .lift_per_speed = -0.002972,
    .lift_per_glide = 0.01987,
    .lift_slope = 0.04989,
    .lift_slope_per_speed = 0.0007525,
    .drag_of_fast_disc = 0.03531,
    .drag_of_blunt_rim = 0.06388,
    .drag_per_fade = 0.001822,
    .drag_per_rad2 = 1.639,
    .moment = -0.007555,
    .moment_per_turn = 0.002751,
    .moment_per_fade = 0.0004968,
    .moment_slope = 0.002655,
    .moment_slope_per_speed = 0.000311,
    .moment_slope_per_fade = 0.0005342,
    .upper_bend = 0.002915,
    .upper_bend_deg = 6.845,
    .lower_bend_per_speed = 0.0006056,
};

} // namespace updraft
