// A disc's coefficients at steep angles of attack, which tables seldom reach.
#pragma once

#include <updraft/body.hpp>

namespace updraft {

struct DiscCoefficients {
    double lift;
    double drag;
    double pitch_moment;
};

// The flow leaves a disc between these angles of attack, up or down.
constexpr double stall_begins_deg = 20;
constexpr double stall_ends_deg = 55;

DiscCoefficients stalled_plate(double alpha_deg);
DiscCoefficients mix(const DiscCoefficients& from, const DiscCoefficients& to, double share);
void add_row(AeroTable& table, double alpha_deg, const DiscCoefficients& row);

// Returns a checked table with rows added out to 90 degrees either way. Its own rows stay as they are.
AeroTable completed_by_stall(const AeroTable& table);

} // namespace updraft
