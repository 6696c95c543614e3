// What other code needs to know of a body, so that none of it has to ask which kind the body is.
#pragma once

#include "core/required.hpp"

#include <updraft/body.hpp>
#include <updraft/parameters.hpp>

#include <optional>
#include <string_view>

namespace updraft {

// What cloth meets. It lies along the body's axis, and is a ball if both lengths are 0.
struct Capsule {
    double ahead_m; // Of the centre of mass.
    double behind_m;
    double radius_m;
};

struct BodyTraits {
    // Shape.
    Required<double> middle_m; // Along the axis, from the centre of mass to the middle of the outline.
    Required<double> reference_width_m; // Times the body's size, it is the area that coefficients are on.
    Required<double> least_mass_kg;     // That `with_mass` can give it.
    Required<Capsule> capsule;
    Required<bool> is_sphere; // It has no nose, and spins and rolls about any axis.

    // Flight and contact.
    Required<bool> is_spin_stabilised; // A pitching moment banks it, as it does a gyroscope.
    Required<bool> rolls_on_rim;       // The probes follow the rim's lowest point, and do not spin.
    Required<bool> has_tip;            // The first probe pierces soft ground and marks the distance.
    Required<bool> skims;
    Required<bool> can_be_holed;

    // Release.
    Required<Parameter::Bodies> own_parameters; // Those that apply to it, besides the ones for all bodies.
    Required<bool> has_style;                   // Backhand or forehand.
    Required<double> advance_ratio;            // The rim's speed over the flight's, as thrown; 0 for no spin.
    Required<std::string_view> bank_parameter; // The one that the left and right keys change.
    Required<std::string_view> nose_label;

    // What people do with it.
    Required<Range> usual_mass_g;
    Required<bool> may_be_struck; // By a club, a bat or a foot, and so go faster than an arm can throw it.
    Required<double> usual_launch_deg;
    Required<Range> aimed_launch_deg;              // What the solver tries for a player.
    Required<std::optional<Range>> aimed_bank_deg; // The same; empty if a bank does not steer it.
    Required<double> speed_lost_mps_per_deg;       // As the launch rises above the usual one.
    Required<double> steepest_charted_launch_deg;
    Required<std::optional<FlightNumbers>> flight_numbers;

    bool spins_with_speed() const { return advance_ratio > 0; }
};

const BodyTraits& traits_of(const Body& body);

} // namespace updraft
