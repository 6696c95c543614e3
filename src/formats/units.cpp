#include "formats/units.hpp"

#include "formats/quantity.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace updraft {

ShownUnit shown_unit(std::string_view metric, Units units) {
    if (units == Units::Imperial && metric == "m") return {"ft", 1 / metres_per_foot};
    if (units == Units::Imperial && metric == "m/s") return {"mph", 1 / mps_per_mph};
    return {metric, 1};
}

std::string length_text(double length_m, Units units, int decimals) {
    const ShownUnit unit = shown_unit("m", units);
    return fmt::format("{:.{}f} {}", length_m * unit.per_metric,
                       std::max(decimals - (units == Units::Imperial ? 1 : 0), 0), unit.name);
}

std::string speed_text(double speed_mps, Units units, int decimals) {
    const ShownUnit unit = shown_unit("m/s", units);
    return fmt::format("{:.{}f} {}", speed_mps * unit.per_metric, decimals, unit.name);
}

} // namespace updraft
