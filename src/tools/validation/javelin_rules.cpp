// The shipped javelins beside the rules that they are drawn to.
#include "tools/validation/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace updraft::validation {
namespace {

struct JavelinClass {
    const char* body;
    double mass_g;
    Range length;
    Range balance_point;
    Range diameter;
};

constexpr std::array javelin_classes{
    JavelinClass{"javelin", 800, {2.6, 2.7, "m"}, {0.90, 1.06, "m"}, {25, 30, "mm"}},
    JavelinClass{"javelin-700", 700, {2.4, 2.5, "m"}, {0.85, 0.99, "m"}, {23, 28, "mm"}},
    JavelinClass{"javelin-600", 600, {2.2, 2.3, "m"}, {0.80, 0.92, "m"}, {20, 25, "mm"}},
    JavelinClass{"javelin-500", 500, {2.0, 2.1, "m"}, {0.78, 0.88, "m"}, {20, 24, "mm"}},
    JavelinClass{"javelin-400", 400, {1.85, 1.95, "m"}, {0.75, 0.80, "m"}, {20, 23, "mm"}}};

double diameter_at_m(const SpearDef& spear, double from_tip_m) {
    for (const SpearPart& part : spear.parts) {
        if (from_tip_m <= part.length_m) return part.section_m(from_tip_m / part.length_m).x;
        from_tip_m -= part.length_m;
    }
    return spear.parts.back().width_m.back();
}

double shaft_diameter_m(const SpearDef& spear) {
    double widest_m = 0;
    for (const SpearPart& part : spear.parts)
        if (part.name != "grip") widest_m = std::max(widest_m, std::ranges::max(part.width_m));
    return widest_m;
}

// The rules are both the published figure and the tolerance.
Line by_rule(std::string what, double value, const Range& rule, int decimals) {
    Line line = bounded(std::move(what), value, rule, Basis::Fitted, decimals);
    line.measured = std::exchange(line.tolerance, "none");
    return line;
}

// Returns one line for all of the javelins, which shows the one that is nearest to the limit.
Line taper_line(std::string what, const Range& rule, double (*from_tip_m)(const Body&)) {
    std::vector<double> shares;
    for (const JavelinClass& rules : javelin_classes) {
        const auto body = load_body(rules.body);
        shares.push_back(100 * diameter_at_m(*body->spear(), from_tip_m(*body)) /
                         shaft_diameter_m(*body->spear()));
    }
    return by_rule(std::move(what),
                   rule.max == unbounded ? std::ranges::min(shares) : std::ranges::max(shares), rule, 0);
}

} // namespace

Section javelin_rules() {
    Section section{"The javelins' sizes",
                    "The limits are those of World Athletics, and for 400 g those of masters' athletics. The "
                    "700 g javelin's "
                    "length and balance are those of rule TR38.10 since 2025, and the rest were not checked "
                    "against a current rule book. The last four lines give the diameter as a share of the "
                    "shaft's greatest, for whichever javelin is nearest to the limit."};
    for (const JavelinClass& rules : javelin_classes) {
        const auto body = load_body(rules.body);
        const auto name = [&](const char* what) { return fmt::format("`{}`: {}", rules.body, what); };
        section.add(by_rule(name("mass"), std::round(body->mass().mass_kg * 1000),
                            {rules.mass_g, rules.mass_g + 25, "g"}, 0));
        section.add(by_rule(name("length"), body->size_m(), rules.length, 2));
        section.add(
            by_rule(name("balance point from the tip"), body->balance_point_m(), rules.balance_point, 2));
        section.add(by_rule(name("diameter of the shaft"), shaft_diameter_m(*body->spear()) * 1000,
                            rules.diameter, 0));
    }
    section.add(taper_line("150 mm from the tip", {-unbounded, 80, "%"}, [](const Body&) { return 0.15; }));
    section.add(taper_line("Halfway from the tip to the balance point", {-unbounded, 90, "%"},
                           [](const Body& body) { return body.balance_point_m() / 2; }));
    section.add(taper_line("Halfway from the balance point to the tail", {90, unbounded, "%"},
                           [](const Body& body) { return (body.balance_point_m() + body.size_m()) / 2; }));
    section.add(taper_line("150 mm from the tail", {40, unbounded, "%"},
                           [](const Body& body) { return body.size_m() - 0.15; }));
    return section;
}

} // namespace updraft::validation
