// A simulated drive beside its film.
#pragma once

#include "tools/validation/golfer.hpp"
#include "tools/validation/measurements.hpp"

#include <vector>

namespace updraft::validation {

// These tolerances are for a drive thrown as stated, in the weakest wind that the uncertainty admits.
constexpr double path_tolerance_m = 3;
constexpr double contact_tolerance_m = 10;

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
