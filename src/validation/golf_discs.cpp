// What disc golfers know of their discs.
#include "formats/quantity.hpp"
#include "validation/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace updraft::validation {
namespace {

Throw backhand(const std::string& disc, double speed_mph, double launch_deg, double hyzer_deg = 0) {
    Throw setup{
        .body = load_body(disc),
        .release = {.speed_mps = speed_mph * mps_per_mph, .launch_deg = launch_deg, .hyzer_deg = hyzer_deg}};
    setup.release.spin_rpm = setup.body->usual_spin_rpm(setup.release.speed_mps);
    return setup;
}

FlightMark carry(const Throw& setup) { return to_first_contact(setup).carry.value(); }

FlightSample after(double time_s, const Throw& setup) {
    Flight flight(setup);
    while (flight.time_s() < time_s && !flight.ended()) flight.step();
    return flight.sample();
}

double right_at_2_s_m(const Throw& setup) { return after(2, setup).state.position_m.x; }

double best_carry_m(const std::string& disc, double speed_mph, double spin_rpm) {
    Throw setup = backhand(disc, speed_mph, 0);
    setup.release.spin_rpm = spin_rpm;
    double best_m = 0;
    for (int launch_deg = 6; launch_deg <= 22; launch_deg += 2)
        for (int hyzer_deg = -12; hyzer_deg <= 30; hyzer_deg += 3)
            for (int nose_deg = -6; nose_deg <= 0; nose_deg += 2) {
                setup.release = {setup.release.speed_mps, spin_rpm,        0,
                                 1.0 * launch_deg,        1.0 * hyzer_deg, 1.0 * nose_deg};
                best_m = std::max(best_m, carry(setup).distance_m());
            }
    return best_m;
}

// The least change from each rating to the next.
double least_step(const std::vector<std::string>& discs, const std::function<double(const Throw&)>& measure) {
    double least = unbounded;
    for (std::size_t i = 1; i < discs.size(); ++i)
        least = std::min(least,
                         measure(backhand(discs[i], 55, 10, 4)) - measure(backhand(discs[i - 1], 55, 10, 4)));
    return least;
}

void add_shapes(Section& section) {
    const auto add = [&](std::string what, double value, const Range& target) {
        section.lines.push_back(bounded(std::move(what), value, target, Basis::Fitted));
    };
    add("Each point of turn, +1 to -5: further right at 2 s by at least",
        least_step({"11/5/1/3", "11/5/0/3", "11/5/-1/3", "11/5/-2/3", "11/5/-3/3", "11/5/-4/3", "11/5/-5/3"},
                   right_at_2_s_m),
        {0, unbounded, "m"});
    add("Each point of fade, 0 to 5: ends further left by at least",
        least_step({"11/5/-1/0", "11/5/-1/1", "11/5/-1/2", "11/5/-1/3", "11/5/-1/4", "11/5/-1/5"},
                   [](const Throw& setup) { return -carry(setup).east_m; }),
        {0, unbounded, "m"});
    add("A level 55 mph drive is down after", carry(backhand("driver", 55, 0)).time_s, {-unbounded, 8, "s"});
    add("The same, launched at 8°", carry(backhand("driver", 55, 8)).time_s, {-unbounded, 8, "s"});

    const Throw drive = backhand("driver", 55, 10, 5);
    Throw changed = drive;
    changed.air.wind_mps = 5;
    add("A 5 m/s headwind: further right at 2 s by", right_at_2_s_m(changed) - right_at_2_s_m(drive),
        {0, unbounded, "m"});
    changed = drive;
    changed.release.nose_deg = 5;
    add("Nose up by 5°: shorter by", carry(drive).distance_m() - carry(changed).distance_m(),
        {0, unbounded, "m"});

    const Throw weak = backhand("12/5/-1/3", 38, 10);
    add("12/5/-1/3 at 38 mph, flat: right of its line at 2 s by", right_at_2_s_m(weak),
        {-unbounded, 0.5, "m"});
    add("12/5/-1/3 at 38 mph, flat: ends left by", -carry(weak).east_m, {3, unbounded, "m"});
    double widest_m = 0;
    for (int launch_deg = 0; launch_deg <= 12; launch_deg += 2)
        widest_m = std::max(widest_m, std::abs(carry(backhand("putter", 40, launch_deg)).east_m));
    add("A flat 40 mph putter, launched at 0° to 12°: off line by at most", widest_m, {-unbounded, 7, "m"});

    const Throw flip = backhand("driver-understable", 55, 9, 15);
    const Throw s_curve = backhand("driver", 55, 10);
    add("Hyzer flip: `driver-understable` from 15° of hyzer, bank after 1.5 s",
        flight_angles(*flip.body, after(1.5, flip)).roll_deg, {-8, 8, "°"});
    const FlightRecord curve = record(Flight(s_curve));
    Series curve_path = trace("S-curve", curve, from_above);
    const double rightmost_m =
        -std::ranges::min(curve_path.points, {}, [](const glm::dvec2& point) { return point.y; }).y;
    add("S-curve: a flat `driver` at 55 mph goes right by", rightmost_m, {3, unbounded, "m"});
    add("S-curve: and comes back by", rightmost_m - curve.result.carry.value().east_m, {3, unbounded, "m"});
    section.charts.push_back({"Shaped shots, from above",
                              "forward (m)",
                              "left (m)",
                              {trace("hyzer flip", record(Flight(flip)), from_above), curve_path,
                               trace("weak arm", record(Flight(weak)), from_above)},
                              true});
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
                            flight.result.carry.value().distance_m(), {35, 90, "m"}, Basis::Fitted);
        line.holds = *line.holds && most_inverted > 0.7;
        section.lines.push_back(line);
    }
}

} // namespace

Section golf_discs() {
    Section section{"What throwers know",
                    "Right-handed backhands in still air, with the usual spin unless one is given. These are "
                    "rules of thumb and not measurements, and the mapping from "
                    "flight numbers was tuned with them in view. A best throw is the longest carry over a "
                    "grid of launch, hyzer and nose. The PDGA puts "
                    "intermediate players' drives at 75 to 105 m, and advanced players' at 90 to 140 m."};
    section.lines = {bounded("Best `driver` at 55 mph and 1,000 rpm", best_carry_m("driver", 55, 1000),
                             {80, 125, "m"}, Basis::Fitted),
                     bounded("Best `driver` at 70 mph and 1,350 rpm", best_carry_m("driver", 70, 1350),
                             {125, 180, "m"}, Basis::Fitted),
                     bounded("At 63 mph the best `driver` beats the best `putter` by",
                             100 * (best_carry_m("driver", 63, 1150) / best_carry_m("putter", 63, 1150) - 1),
                             {20, unbounded, "%"}, Basis::Fitted)};
    Chart bag{"One release at 55 mph, from above", "forward (m)", "left (m)", {}, true};
    for (const char* disc :
         {"putter", "midrange", "fairway", "driver", "driver-understable", "driver-overstable"})
        bag.series.push_back(trace(disc, record(Flight(backhand(disc, 55, 10, 2))), from_above));
    section.charts = {bag};
    add_shapes(section);
    add_overhands(section);
    return section;
}

} // namespace updraft::validation
