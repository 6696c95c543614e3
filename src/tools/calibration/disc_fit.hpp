// Fits the mapping from flight numbers to the rules of thumb, the charts, the films and the tables.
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

// The constants come in the order of `DiscMapping`.
std::span<const Constant> constants();

struct DiscFit {
    DiscMapping mapping;
    double wind_mps;               // This wind blew during the filmed drives.
    std::vector<Release> releases; // Each filmed drive has a release here.
    // Each kind of evidence has its sum of squared residuals here.
    std::vector<std::pair<std::string, double>> costs;
    double total_cost;
};

// Starts from the guesses and never from the shipped constants, so the result can be repeated.
DiscFit fit_disc_mapping(JobSystem& jobs);
// Runs the last stage of that fit from any constants. Constants that are already fitted stay where they are.
DiscFit refine_disc_mapping(const DiscMapping& start, JobSystem& jobs);

} // namespace updraft::calibration
