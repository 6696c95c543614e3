// This mapping turns a golf disc's flight numbers into coefficients. docs/physics.md gives the equations.
#pragma once

#include "physics/bodies/disc/stall.hpp"

#include <updraft/body.hpp>

namespace updraft {

// A plain name is the value for a 7/4/0/2 disc at zero attack, and a `per_` name is the change for each point
// of a rating. Slopes are per degree of attack.
struct DiscMapping {
    double lift;
    double lift_per_speed;
    double lift_per_glide;
    double lift_slope;
    double lift_slope_per_speed;

    double drag_of_fast_disc; // The drag tends to this as the speed rating rises.
    double drag_of_blunt_rim; // A speed rating of 0 would add this much drag.
    double drag_per_glide;
    double drag_per_turn;
    double drag_per_fade;
    double drag_per_rad2; // The angle is measured from that of zero lift.

    double moment;
    double moment_per_speed;
    double moment_per_glide;
    double moment_per_turn;
    double moment_per_fade;
    double moment_slope;
    double moment_slope_per_speed;
    double moment_slope_per_fade;
    double upper_bend; // The slope that the moment gains above `upper_bend_deg`.
    double upper_bend_per_speed;
    double upper_bend_deg;
    double upper_bend_deg_per_fade;
    double
        lower_bend_per_speed; // The slope gained below `lower_bend_deg`, where slow discs' curves are level.
    double lower_bend_deg;

    double spin_roll; // This is `DiscDef::spin_roll`. A negative one lowers the nose during a flight.

    // Returns the coefficients for attached flow, which lasts to about 20 degrees either way.
    DiscCoefficients at(const FlightNumbers& numbers, double alpha_deg) const;
};

// The constants that `updraft-calibrate` found, which every disc made from flight numbers uses.
extern const DiscMapping fitted_disc_mapping;

// Throws InputError if a number is out of range.
DiscDef mapped_disc(const FlightNumbers& numbers, const DiscMapping& mapping);

} // namespace updraft
