// Numbers as people type them, whatever the locale.
#pragma once

#include <updraft/parameters.hpp>

#include <optional>
#include <string_view>

namespace updraft {

constexpr double metres_per_foot = 0.3048;
constexpr double mps_per_mph = 0.44704;
constexpr double mps_per_knot = 1852 / 3600.0;

// A finite number with a decimal point or comma, and nothing else.
std::optional<double> parse_number(std::string_view text);

// "1,000" is one in Berlin and a thousand in Boston.
bool could_group_thousands(std::string_view text, char mark);

// A number in the range's unit, or followed by another of the same kind ("55mph").
// Throws InputError, naming `what`, if it is not one or is out of range.
double parse_quantity(std::string_view text, const Range& range, std::string_view what);

} // namespace updraft
