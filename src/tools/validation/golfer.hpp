// Throws golf discs with any mapping from flight numbers, so that the fit and the validation page share their
// rules and their comparison with the films.
#pragma once

#include "physics/bodies/disc/disc_mapping.hpp"

#include <updraft/throw.hpp>

namespace updraft::validation {

// A release as golfers state it.
struct Shot {
    double speed_mph;
    double spin_rpm; // A spin of 0 gives the usual spin.
    double launch_deg;
    double hyzer_deg = 0;
    double nose_deg = 0;
    double headwind_mps = 0;
};

struct Golfer {
    DiscMapping mapping = fitted_disc_mapping;
    Style style = Style::RightBackhand;
    double rate_hz = Throw().rate_hz;

    // Returns a throw over level grass, in still air.
    Throw throwing(const FlightNumbers& disc, const Release& release) const;
    // Returns a throw toward the north, into the shot's headwind.
    Throw throwing(const FlightNumbers& disc, const Shot& shot) const;
};

} // namespace updraft::validation
