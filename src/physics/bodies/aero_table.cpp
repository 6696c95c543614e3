#include "physics/bodies/aero_table.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace updraft {
namespace {

void check_column(const AeroTable& table, const std::vector<double>& values, std::string_view name,
                  const Range& range) {
    if (values.size() != table.alpha_deg.size())
        throw InputError(fmt::format("{} has {} values, but alpha_deg has {}; they must match", name,
                                     values.size(), table.alpha_deg.size()));
    for (const double value : values) range.check(value, name);
}

} // namespace

void check_rising(std::span<const double> places, std::string_view name, const Range& range) {
    if (places.size() < 2) throw InputError(fmt::format("{} needs at least two values", name));
    for (const double place : places) range.check(place, name);
    const auto fall = std::ranges::adjacent_find(places, std::greater_equal<>());
    if (fall != places.end())
        throw InputError(fmt::format("{} must rise, but {} follows {}", name, *(fall + 1), *fall));
}

double interpolate(std::span<const double> places, std::span<const double> values, double at) {
    const auto above = std::upper_bound(places.begin() + 1, places.end() - 1, at) - places.begin();
    const double share = (at - places[above - 1]) / (places[above] - places[above - 1]);
    return std::lerp(values[above - 1], values[above], std::clamp(share, 0.0, 1.0));
}

void check_table(const AeroTable& table) {
    check_rising(table.alpha_deg, "alpha_deg", {-180, 180, "deg"});
    check_column(table, table.lift, "lift", {-20, 20, ""});
    check_column(table, table.drag, "drag", {0, 20, ""});
    check_column(table, table.pitch_moment, "pitch_moment", {-20, 20, ""});
}

kernel::EvenTable resample(const AeroTable& table, double first_deg) {
    check_table(table);
    kernel::EvenTable even{.first_alpha_rad = static_cast<float>(glm::radians(first_deg)), .values = {}};
    for (int row = 0; row < kernel::EvenTable::rows; ++row)
        for (const auto* column : {&table.lift, &table.drag, &table.pitch_moment})
            even.values.push_back(
                static_cast<float>(interpolate(table.alpha_deg, *column, first_deg + 0.5 * row)));
    even.values.push_back(0);
    return even;
}

} // namespace updraft
