#include "validation/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace updraft::validation {
namespace {

void add_rules(Section& section, const std::string& name, double mass_g, const Range& length,
               const Range& balance) {
    const auto body = load_body(name);
    section.lines.push_back(bounded(fmt::format("`{}`: mass", name), std::round(body->mass().mass_kg * 1000),
                                    {mass_g, unbounded, "g"}, Basis::Fitted, 0));
    section.lines.back().reference = fmt::format("{} g", mass_g);
    section.lines.push_back(
        bounded(fmt::format("`{}`: length", name), body->size_m(), length, Basis::Fitted, 2));
    section.lines.push_back(bounded(fmt::format("`{}`: balance point from the tip", name),
                                    body->balance_point_m(), balance, Basis::Fitted, 2));
}

FlightResult paper_throw(double speed_mps, double roll_deg, double density_kgm3 = Air().density_kgm3) {
    return to_first_contact(
        {.body = load_body("spear"),
         .release = {.speed_mps = speed_mps, .launch_deg = 35, .roll_deg = roll_deg, .height_m = 1.8},
         .air = {.density_kgm3 = density_kgm3}});
}

double range_m(const FlightResult& result) { return result.carry.value().distance_m(); }

} // namespace

Section javelins() {
    Section section{"Javelin", "`javelin` at 35° with 2° of attack, from 1.9 m. The seven men whom Campos, "
                               "Brizuela and Ramón (2004) measured at the 1999 world final "
                               "released at 28.1 to 29.7 m/s, and threw 83.8 to 89.5 m. The parts are drawn "
                               "to the rules; nothing was fitted to a distance. The references for the carry "
                               "are tolerances round their throws."};
    Chart side{"From the side", "distance (m)", "height (m)", {}};
    Chart attack{"Angle of attack", "time (s)", "degrees", {}};
    for (const auto& [speed_mps, target] :
         {std::pair{28.1, Range{79, 86, "m"}}, std::pair{29.7, Range{86, 93, "m"}}}) {
        const FlightRecord flight = record(
            Flight({.body = load_body("javelin"),
                    .release = {.speed_mps = speed_mps, .launch_deg = 35, .nose_deg = 2, .height_m = 1.9}}));
        const std::string name = fmt::format("{} m/s", speed_mps);
        Line line =
            bounded("Carry at " + name + ", tip first", range_m(flight.result), target, Basis::Independent);
        line.holds = *line.holds && flight.result.tip_first;
        section.lines.push_back(line);
        side.series.push_back(trace(name, flight, from_the_side));
        attack.series.push_back({name, {}});
        for (std::size_t i = 0; flight.samples.at(i).time_s < flight.result.carry.value().time_s - 0.05;
             i += 12)
            attack.series.back().points.emplace_back(
                flight.samples[i].time_s, flight_angles(*flight.setup.body, flight.samples[i]).attack_deg);
    }
    add_rules(section, "javelin", 800, {2.6, 2.7, "m"}, {0.90, 1.06, "m"});
    add_rules(section, "javelin-600", 600, {2.2, 2.3, "m"}, {0.80, 0.92, "m"});
    section.charts = {side, attack};
    return section;
}

Section spear_paper() {
    Section section{"The spear paper's examples", "`spear` from 1.8 m at 35°, with no pitch rate, beside the "
                                                  "figures of Muhima, Mardi, Hariadi and Puspitasari."};
    Chart range{"Range against roll", "roll (degrees)", "range (m)", {}};
    Chart apex{"Apex against roll", "roll (degrees)", "apex (m)", {}};
    glm::dvec2 best(0);
    for (const double speed_mps : {20, 30, 40}) {
        range.series.push_back({fmt::format("{} m/s", speed_mps), {}});
        apex.series.push_back(range.series.back());
        for (int roll_deg = 0; roll_deg <= 90; roll_deg += 10) {
            const FlightResult result = paper_throw(speed_mps, roll_deg);
            range.series.back().points.emplace_back(roll_deg, range_m(result));
            apex.series.back().points.emplace_back(roll_deg, result.apex_m);
            if (range_m(result) > best.y) best = {roll_deg, range_m(result)};
        }
    }
    const double spread_m =
        best.y -
        std::ranges::min(range.series.back().points, {}, [](const glm::dvec2& point) { return point.y; }).y;
    range.series.push_back({"paper, 40 m/s", {{10, 131.7}}, true});
    apex.series.push_back({"paper, 20 m/s", {{40, 12.18}}, true});
    section.charts = {range, apex};
    section.lines = {bounded("Centre of mass from the tip", load_body("spear")->balance_point_m(),
                             {1.4986, 1.4988, "m"}, Basis::PartlyFitted, 4),
                     {"Apex at 20 m/s and 40° of roll",
                      fmt::format("{:.2f} m ({:.2f} m in a vacuum)", paper_throw(20, 40).apex_m,
                                  paper_throw(20, 40, 0).apex_m),
                      "12.18 m",
                      Basis::Independent,
                      {}},
                     {"Range at 40 m/s and 10° of roll",
                      fmt::format("{:.1f} m ({:.1f} m in a vacuum)", range_m(paper_throw(40, 10)),
                                  range_m(paper_throw(40, 10, 0))),
                      "131.7 m",
                      Basis::Independent,
                      {}},
                     {"Best roll at 40 m/s",
                      fmt::format("{}°, by {:.1f} m over the worst", best.x, spread_m),
                      "30°",
                      Basis::Independent,
                      {}}};
    section.remarks = "The head's outline was chosen to give the paper's centre of mass. The flights differ, "
                      "and are not tuned to agree: the paper's printed rotation "
                      "matrix and rate equations have misprints. Its apex is 3.7 m above a vacuum's, which "
                      "would take a lift of a third of the spear's weight, and "
                      "a 40 mm shaft at 20 m/s has no such lift near zero attack. Here the range at 40 m/s "
                      "exceeds a vacuum's because the Munk moment holds the nose "
                      "up, and the shaft then lifts. Roll matters little, since the blade has a twenty-fifth "
                      "of the side area.";
    return section;
}

} // namespace updraft::validation
