// The units that people read. Files, JSON and CSV are always metric.
#pragma once

#include <updraft/range.hpp>

#include <string>
#include <string_view>

namespace updraft {

enum class Units { Metric, Imperial };

struct ShownUnit {
    std::string_view name;
    double per_metric; // A metric value times this is the value to show.
};

// Imperial has feet for "m" and mph for "m/s". Other units stay as they are.
ShownUnit shown_unit(std::string_view metric, Units units);
// Returns a unit with the signs that flags and files do without, such as "kg/m³" for "kg/m3".
std::string_view printed_unit(std::string_view unit);

// These add the unit, as in "88.1 m" or "55 mph". Feet get one decimal less.
std::string length_text(double length_m, Units units, int decimals);
std::string speed_text(double speed_mps, Units units, int decimals = 1);
std::string angle_text(double angle_deg);
// Returns words such as "from the north-east".
std::string wind_source(double from_deg);

// Works like `parse_quantity`, but a bare number and the limits in an error are in the unit that is shown.
double parse_shown(const std::string& text, const Range& metric, std::string_view what, Units units);

} // namespace updraft
