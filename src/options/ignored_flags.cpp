#include "options/ignored_flags.hpp"

#include "options/command_line.hpp"
#include "physics/bodies/body_traits.hpp"

#include <updraft/parameters.hpp>

#include <fmt/core.h>

namespace updraft {

std::vector<IgnoredFlag> ignored_if_given(const Arguments& arguments,
                                          std::initializer_list<std::string_view> flags,
                                          std::string_view reason) {
    std::vector<IgnoredFlag> ignored;
    for (const std::string_view flag : flags)
        if (arguments.has(flag)) ignored.push_back({std::string(flag), std::string(reason)});
    return ignored;
}

std::vector<IgnoredFlag> ignored_air_flags(const Arguments& arguments, const Air& air) {
    const auto stays_zero = [&](std::string_view flag, double value) {
        return value == 0 && arguments.text(flag).find(':') == std::string::npos;
    };
    if (stays_zero("air-density", air.density_kgm3))
        return ignored_if_given(arguments, {"wind", "wind-from", "gust", "seed", "time"}, "with no air");
    if (stays_zero("wind", air.wind_mps))
        return ignored_if_given(arguments, {"wind-from", "gust", "seed", "time"}, "with no wind");
    if (stays_zero("gust", air.gust)) return ignored_if_given(arguments, {"seed", "time"}, "with no gusts");
    return {};
}

std::vector<IgnoredFlag> ignored_throw_flags(const Arguments& arguments, const Throw& setup) {
    std::vector<IgnoredFlag> ignored = ignored_air_flags(arguments, setup.air);
    const auto is_not_for_body = [&](std::string_view flag) {
        if (arguments.has(flag))
            ignored.push_back({std::string(flag), fmt::format("on a {}", setup.body->kind())});
    };
    for (const Parameter& entry : parameters())
        if (!entry.applies_to(*setup.body)) is_not_for_body(entry.name);
    if (!traits_of(*setup.body).has_style) is_not_for_body("style");
    return ignored;
}

void print_ignored(const std::vector<IgnoredFlag>& flags) {
    for (const IgnoredFlag& ignored : flags)
        print_note(fmt::format("--{} has no effect {}", ignored.flag, ignored.reason));
}

} // namespace updraft
