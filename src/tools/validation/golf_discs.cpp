// What disc golfers know of their discs.
#include "tools/validation/rules_of_thumb.hpp"
#include "tools/validation/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace updraft::validation {
namespace {

Throw backhand(const std::string& disc, const Shot& shot) {
    return Golfer().throwing(load_body(disc)->disc()->numbers.value(), shot);
}

void add_rules_of_thumb(Section& section) {
    double greatest_difference = 0;
    for (const RuleOfThumb& rule : rules_of_thumb()) {
        const double value = rule.measure(Golfer());
        Line line = bounded(rule.what, value, rule.limits, Basis::Fitted);
        if (rule.rank == RuleOfThumb::Rank::Essential) line.what = "**" + line.what + "**";
        if (rule.rank == RuleOfThumb::Rank::Dropped)
            line = compared(fmt::format("Dropped: {} (expected {})", line.what, line.tolerance), line.result,
                            "", Basis::Independent);
        section.add(line);
        greatest_difference =
            std::max(greatest_difference, std::abs(rule.measure({.is_left_handed = true}) - value));
    }
    section.add(
        bounded("Left-handed, seen in a mirror: the greatest change of any line above, in its own unit",
                greatest_difference, {-unbounded, 0.001, ""}, Basis::Independent, 3));
}

void add_longest_throws(Section& section) {
    const auto longest_m = [](const std::string& disc, double speed_mph, double spin_rpm) {
        return longest_carry_m(backhand(disc, {speed_mph, spin_rpm, 0}));
    };
    section.add(bounded("Best `driver` at 55 mph and 1,000 rpm", longest_m("driver", 55, 1000),
                        {80, 125, "m"}, Basis::PartlyFitted));
    section.add(bounded("Best `driver` at 70 mph and 1,350 rpm", longest_m("driver", 70, 1350),
                        {125, 180, "m"}, Basis::PartlyFitted));
    section.add(bounded("At 63 mph the best `driver` beats the best `putter` by",
                        percent_over(longest_m("driver", 63, 1150), longest_m("putter", 63, 1150)),
                        {20, unbounded, "%"}, Basis::PartlyFitted));
}

void add_overhands(Section& section) {
    const auto driver = load_body("driver");
    for (const Preset& preset : driver->def().presets) {
        if (preset.name != "tomahawk" && preset.name != "thumber" && preset.name != "hammer") continue;
        const FlightRecord flight = record(Flight({.body = driver, .release = preset.release}));
        double most_inverted = 0;
        for (const FlightSample& sample : flight.samples)
            if (sample.time_s < flight.result.carry.value().time_s)
                most_inverted = std::max(most_inverted, -sample.state.axis().z);
        Line line = bounded(fmt::format("The {} turns upside down, and carries", preset.name),
                            flight.result.carry.value().distance_m(), {35, 90, "m"}, Basis::PartlyFitted);
        line.holds = *line.holds && most_inverted > 0.7;
        section.add(line);
    }
}

void add_tailwinds(Section& section) {
    Throw setup = backhand("driver", {55, 0, 0});
    const double calm_m = longest_carry_m(setup);
    for (const auto& [from_deg, words] :
         {std::pair(180, "dead astern"), std::pair(225, "45° to the left of astern")}) {
        setup.air = {.wind_mps = 5, .wind_from_deg = 1.0 * from_deg};
        section.add(compared(fmt::format("Best `driver` at 55 mph: 5 m/s from {} adds", words),
                             fmt::format("{:.0f}%", percent_over(longest_carry_m(setup), calm_m)), "",
                             Basis::Independent));
    }
}

Series seen_from_above(const std::string& name, const std::string& disc, const Shot& shot) {
    return trace(name, record(Flight(backhand(disc, shot))), from_above);
}

} // namespace

Section golf_discs() {
    Section section{
        "What golfers expect",
        "These are model-written rules of thumb, and not measurements. Those marked *fitted* are soft limits "
        "in the [fit](physics.md#the-fit), where those in bold count twice. Each throw is a right-handed "
        "backhand from 1.5 m, in still air "
        "and with the usual spin unless the line says otherwise. *Lands at* gives how far right of its line "
        "a disc first touches the ground, so left is negative. A best throw is the longest carry over a grid "
        "of launch, hyzer and nose. The PDGA puts intermediate players' drives at 75 to 105 m, and advanced "
        "players' at 90 to 140 m."};
    add_rules_of_thumb(section);
    add_longest_throws(section);
    add_overhands(section);
    add_tailwinds(section);
    section.remarks = "Three rules could not be met together with the others, and were dropped. A weak arm "
                      "throws a fairway "
                      "driver only as far as a distance driver, since a fast disc must have little drag to "
                      "reach its distance on "
                      "the charts. A drive with very little spin and no wobble does not turn over, since a "
                      "stable driver's moment "
                      "is small at any spin. A tailwind from dead astern takes lift away, and so adds "
                      "little. It pays when the "
                      "throw quarters across it.";

    Chart bag{"One release at 52 mph, from above", "forward (m)", "left (m)", {}, true};
    for (const char* disc :
         {"putter", "midrange", "fairway", "driver", "driver-understable", "driver-overstable"})
        bag.series.push_back(seen_from_above(disc, disc, {52, 0, 10, 5}));
    section.charts = {bag,
                      {"Shaped shots, from above",
                       "forward (m)",
                       "left (m)",
                       {seen_from_above("hyzer flip", "driver-understable", {55, 0, 9, 20}),
                        seen_from_above("S-curve", "driver", {55, 0, 10}),
                        seen_from_above("flex", "driver-overstable", {55, 0, 10, -20}),
                        seen_from_above("weak arm", "driver", {38, 0, 10})},
                       true}};
    return section;
}

} // namespace updraft::validation
