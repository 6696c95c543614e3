// Fits the mapping from flight numbers to the coefficient tables, the filmed drives and the rules of thumb.
#pragma once

#include "physics/bodies/disc/disc_mapping.hpp"

#include <updraft/jobs.hpp>

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft::calibration {

// One constant of the mapping, with a first guess and how far from that it may plausibly lie.
struct Constant {
    std::string_view name;
    double DiscMapping::*member;
    double guess;
    double spread;
};

// In the order of `DiscMapping`.
std::span<const Constant> constants();

struct DiscFit {
    DiscMapping mapping;
    double wind_mps;               // During the filmed drives.
    std::vector<Release> releases; // Of the filmed drives.
    // Each kind of evidence, with its sum of squared residuals.
    std::vector<std::pair<std::string, double>> costs;
};

// Starts from the guesses and never from the shipped constants, so the result can be repeated.
DiscFit fit_disc_mapping(JobSystem& jobs);
// The last stage of that, from any constants. It leaves those that are already fitted where they are.
DiscFit refine_disc_mapping(const DiscMapping& start, JobSystem& jobs);

} // namespace updraft::calibration
