// Throws golf discs with any mapping from flight numbers, so that the fit and the validation page share their
// rules and their comparison with the films.
#pragma once

#include "physics/bodies/disc/disc_mapping.hpp"
#include "tools/validation/measurements.hpp"

#include <updraft/throw.hpp>

#include <vector>

namespace updraft::validation {

// A shot is a release as golfers state it.
struct Shot {
    double speed_mph;
    double spin_rpm; // A spin of 0 gives the style's usual spin.
    double launch_deg;
    double hyzer_deg = 0;
    double nose_deg = 0;
    double headwind_mps = 0;
    bool is_forehand = false;
};

// Returns the numbers as golfers write them, such as "11/5/-1/3".
std::string words_for(const FlightNumbers& disc);

struct Golfer {
    DiscMapping mapping = fitted_disc_mapping;
    bool is_left_handed = false;
    double rate_hz = Throw().rate_hz;

    // Returns a throw over level grass, in still air.
    Throw throwing(const FlightNumbers& disc, const Release& release) const;
    // Returns a throw toward the north, into the shot's headwind.
    Throw throwing(const FlightNumbers& disc, const Shot& shot) const;
};

// This tolerance is for a drive thrown as stated, in the stated wind.
constexpr double contact_tolerance_m = 13;

struct FilmComparison {
    FlightMark contact;
    double contact_miss_m = 0;
    // Each error is the simulated place less the filmed one, at a filmed moment in the air. It is weighted by
    // the time that it stands for, so that the squares sum to the mean square. A disc that lands early is
    // held where it landed.
    std::vector<glm::dvec2> weighted_errors_m;

    double rms_m() const;
};

// Returns where the drone's camera shows a place, east and north of the release.
glm::dvec2 seen_from_drone(const glm::dvec3& from_release_m);

Throw throw_as_filmed(const Golfer& golfer, const Release& release, double wind_mps);
FilmComparison compare_with_film(const Throw& setup, const FilmedDrive& drive);

} // namespace updraft::validation
