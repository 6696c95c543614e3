#include "cli/result_table.hpp"

#include "formats/names.hpp"
#include "formats/text.hpp"

#include <updraft/parameters.hpp>

#include <fmt/core.h>

namespace updraft::cli {
namespace {

std::string_view landing_words(const Throw& setup, const FlightResult& result) {
    if (!setup.body->spear() || !result.carry) return "";
    return result.tip_first ? ", tip first" : ", not tip first (a negative --pitch-rate turns it over)";
}

void print_mark(std::string_view label, const FlightMark& mark) {
    fmt::print("{:<8}{:>8.2f} m{:>8.2f} m{:>8.2f} m{:>8.2f} s\n", label, mark.distance_m(), mark.east_m,
               mark.north_m, mark.time_s);
}

} // namespace

void print_result_table(const Throw& setup, const FlightResult& result) {
    std::vector<std::string> release;
    for (const Parameter& entry : parameters())
        if (entry.group == Parameter::Group::Hand && entry.applies_to(*setup.body) && entry.get(setup) != 0)
            release.push_back(fmt::format("{} {:.5g} {}", entry.name, entry.get(setup), entry.range.unit));
    if (setup.body->disc()) release.push_back(name_of(setup.release.style, style_names));
    fmt::print("{}: {}\n\n{:>18}{:>10}{:>10}{:>10}\n", setup.body->def().name, joined(release), "distance",
               "east", "north", "time");
    if (result.carry) print_mark("carry", *result.carry);
    print_mark("end", result.end);
    fmt::print("{:<8}{:>8.2f} m\n{:<8}{:>8}{}\n", "apex", result.apex_m, "outcome",
               name_of(result.outcome, outcome_names), landing_words(setup, result));
}

} // namespace updraft::cli
