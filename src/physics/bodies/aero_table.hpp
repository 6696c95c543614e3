#pragma once

#include "physics/kernel/types.hpp"

#include <updraft/body.hpp>

#include <span>

namespace updraft {

// Linear between rows, and level beyond the ends.
double interpolate(std::span<const double> alpha_deg, std::span<const double> values, double at_deg);

// Covers the 180 degrees from `first_deg`. Throws InputError if the table is malformed.
kernel::EvenTable resample(const AeroTable& table, double first_deg);

} // namespace updraft
