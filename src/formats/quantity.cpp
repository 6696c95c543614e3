#include "formats/quantity.hpp"

#include "formats/text.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <string>
#include <string_view>
#include <vector>

namespace updraft {
namespace {

struct Unit {
    std::string_view name;
    std::string_view base;
    double in_base;
    double zero = 0; // Where its own scale puts the zero of the base.
};

constexpr double degrees_per_radian = 180 / std::numbers::pi;
constexpr std::array typed_units{
    Unit{"mph", "m/s", mps_per_mph},
    Unit{"km/h", "m/s", 1 / 3.6},
    Unit{"kmh", "m/s", 1 / 3.6},
    Unit{"kph", "m/s", 1 / 3.6},
    Unit{"mps", "m/s", 1},
    Unit{"ft/s", "m/s", metres_per_foot},
    Unit{"kt", "m/s", mps_per_knot},
    Unit{"kn", "m/s", mps_per_knot},
    Unit{"rps", "rpm", 60},
    Unit{"rad/s", "rpm", 30 / std::numbers::pi},
    Unit{"°", "deg", 1},
    Unit{"rad", "deg", degrees_per_radian},
    Unit{"°/s", "deg/s", 1},
    Unit{"rad/s", "deg/s", degrees_per_radian},
    Unit{"ft", "m", metres_per_foot},
    Unit{"in", "m", 0.0254},
    Unit{"cm", "m", 0.01},
    Unit{"km", "m", 1000},
    Unit{"g", "kg", 0.001},
    Unit{"kg", "g", 1000},
    Unit{"khz", "Hz", 1000},
    Unit{"°c", "C", 1},
    Unit{"f", "C", 5 / 9.0, 32},
    Unit{"°f", "C", 5 / 9.0, 32},
};

// Takes the number off the front of `text`.
std::optional<double> take_number(std::string& text) {
    constexpr std::string_view typeset_minus = "\u2212";
    if (text.starts_with(typeset_minus)) text.replace(0, typeset_minus.size(), 1, '-');
    // With both marks, as in "1,046.5" or "1.046,5", the first can only group thousands.
    if (const std::size_t first = text.find_first_of(".,");
        first != std::string::npos && text.find_first_not_of("0123456789", first + 1) == first + 4 &&
        text[first + 4] == (text[first] == '.' ? ',' : '.'))
        text.erase(first, 1);
    std::ranges::replace(text, ',', '.');
    const char* start = text.data() + (text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(start, text.data() + text.size(), value);
    if (error != std::errc() || !std::isfinite(value)) return std::nullopt;
    text.erase(0, end - text.data());
    return value;
}

} // namespace

bool could_group_thousands(std::string_view text, char mark) {
    const std::size_t at = text.find(mark);
    const std::size_t first = text.find_first_not_of("+-");
    if (at == std::string_view::npos || at == first || at - first > 3 || text[first] == '0' ||
        text.find_first_of(".,") != text.find_last_of(".,"))
        return false;
    return std::min(text.find_first_not_of("0123456789", at + 1), text.size()) == at + 4;
}

std::optional<double> parse_number(std::string_view text) {
    std::string rest(trimmed(text));
    const std::optional<double> value = take_number(rest);
    return rest.empty() ? value : std::nullopt;
}

double parse_quantity(std::string_view text, const Range& range, std::string_view what) {
    text = trimmed(text);
    std::string rest(text);
    std::optional<double> value = take_number(rest);
    const std::string suffix = lower_case(trimmed(rest));
    if (!value || suffix.starts_with('.'))
        throw InputError(fmt::format("{} must be a number, not '{}'", what, text));
    if (could_group_thousands(text, ',') && std::abs(*value) * 1000 <= range.max)
        throw InputError(fmt::format("{}: '{}' could be {:g} or {:g}; write one of those", what, text, *value,
                                     *value * 1000));

    if (!suffix.empty() && suffix != lower_case(range.unit)) {
        std::vector<std::string> known{std::string(range.unit)};
        const Unit* found = nullptr;
        for (const Unit& unit : typed_units) {
            if (unit.base != range.unit) continue;
            known.emplace_back(unit.name);
            if (unit.name == suffix) found = &unit;
        }
        if (range.unit.empty())
            throw InputError(fmt::format("{} must be a plain number, not '{}'", what, text));
        if (found == nullptr)
            throw InputError(fmt::format("{} must be a number, alone or with one of the units {}; not '{}'",
                                         what, joined(known), text));
        *value = (*value - found->zero) * found->in_base;
    }
    range.check(*value, what);
    return *value;
}

} // namespace updraft
