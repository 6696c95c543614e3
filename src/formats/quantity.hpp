// Numbers as people type them, whatever the locale.
#pragma once

#include <updraft/parameters.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace updraft {

constexpr double metres_per_foot = 0.3048;
constexpr double mps_per_mph = 0.44704;
constexpr double mps_per_knot = 1852 / 3600.0;

// Accepts a finite number with a decimal point or comma, and nothing else.
std::optional<double> parse_number(std::string_view text);

// "1,000" is one in Berlin and a thousand in Boston.
bool could_group_thousands(std::string_view text, char mark);

bool starts_with_number(std::string_view text);

// Any usual spelling counts, such as "feet" for a base of "m". No text at all stands for the base itself.
bool is_unit_of(std::string_view text, std::string_view base);
// Returns what 1 of the unit is in the base.
double one_in_base(std::string_view unit, std::string_view base);
bool is_any_unit(std::string_view text);
// Lists the units for a message, as in "m, ft, yd".
std::string unit_choices(std::string_view base);

// Reads a number in the range's unit, or with another of its kind ("55mph"). Throws InputError, naming
// `what`, if it is no number, is out of range, or would be in range too if a mark grouped its thousands.
double parse_quantity(std::string_view text, const Range& range, std::string_view what,
                      std::string_view grouping_marks = ",");

} // namespace updraft
