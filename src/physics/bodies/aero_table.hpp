#pragma once

#include "physics/kernel/types.hpp"

#include <updraft/body.hpp>

#include <span>

namespace updraft {

// Interpolates linearly between rows, and holds the end values beyond them.
double interpolate(std::span<const double> places, std::span<const double> values, double at);

// Throws InputError, naming the list, unless it has two or more values that rise within the range.
void check_rising(std::span<const double> places, std::string_view name, const Range& range);

// Throws InputError if the table is malformed.
void check_table(const AeroTable& table);

// Resamples the 180 degrees from `first_deg` at even steps. Throws InputError if the table is malformed.
kernel::EvenTable resample(const AeroTable& table, double first_deg);

} // namespace updraft
