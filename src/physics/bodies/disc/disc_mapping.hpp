// From a golf disc's flight numbers to its coefficients. docs/physics.md gives the equations.
#pragma once

#include <updraft/body.hpp>

namespace updraft {

struct DiscCoefficients {
    double lift;
    double drag;
    double pitch_moment;
};

// A plain name is the value for a 7/4/0/2 at zero attack, and `per_` names are for each point of a rating.
// Slopes are per degree of attack.
struct DiscMapping {
    double lift;
    double lift_per_speed;
    double lift_per_glide;
    double lift_slope;
    double lift_slope_per_speed;

    double drag_of_fast_disc; // What the drag tends to as the speed rating rises.
    double drag_of_blunt_rim; // What a speed rating of 0 would add to it.
    double drag_per_fade;
    double drag_per_rad2; // From the angle of zero lift.

    double moment;
    double moment_per_turn;
    double moment_per_fade;
    double moment_slope;
    double moment_slope_per_speed;
    double moment_slope_per_fade;
    double upper_bend; // The slope that the moment gains above `upper_bend_deg`.
    double upper_bend_deg;
    double lower_bend_per_speed; // The same below -2 degrees, where the slow discs' curves are level.

    // While the flow is attached, which it is to about 20 degrees either way.
    DiscCoefficients at(const FlightNumbers& numbers, double alpha_deg) const;
};

// The constants that `updraft-calibrate` found, which every disc made from flight numbers uses.
extern const DiscMapping fitted_disc_mapping;

// Throws InputError if a number is out of range.
DiscDef mapped_disc(const FlightNumbers& numbers, const DiscMapping& mapping);

} // namespace updraft
