#include "options/bare_numbers.hpp"

#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "options/throw_flags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <string_view>

namespace updraft {
namespace {

std::string_view without_count(std::string_view span) {
    return span.substr(0, span.find(':', span.find(':') + 1));
}

// In a span, a unit at either end counts for both. Zero is the same in every unit but a temperature's.
bool is_bare(std::string_view value, std::string_view unit) {
    const std::vector<std::string_view> ends = split(without_count(value), ':');
    return std::ranges::all_of(ends, [](std::string_view end) { return parse_number(end).has_value(); }) &&
           std::ranges::any_of(ends,
                               [&](std::string_view end) { return unit == "C" || parse_number(end) != 0; });
}

} // namespace

void note_bare_numbers(const Arguments& arguments, const std::vector<Flag>& flags) {
    static const std::map<std::string_view, std::string_view> imperial_units{
        {"m", "ft"}, {"m/s", "mph"}, {"kg", "lb"}, {"C", "F"}};
    if (read_units(arguments) != Units::Imperial) return;
    for (const Flag& flag : flags) {
        const bool is_place = flag.value.starts_with("EAST,NORTH");
        const auto units = imperial_units.find(is_place ? std::string_view("m") : flag.value);
        if (units == imperial_units.end() || !arguments.has(flag.name)) continue;
        const std::string text = arguments.text(flag.name);
        const std::vector<std::string_view> values =
            is_place ? split(text, ',') : std::vector<std::string_view>{text};
        const auto bare = std::ranges::find_if(
            values, [&](std::string_view value) { return is_bare(value, units->first); });
        if (bare == values.end()) continue;
        print_note(
            fmt::format("a bare number in --{0} is in {1}, since --units changes only what is printed; "
                        "for {2}, write {3}{2}",
                        flag.name, units->first, units->second, without_count(*bare)));
    }
}

} // namespace updraft
