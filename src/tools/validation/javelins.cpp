// The javelins beside a wind tunnel and a world final.
#include "tools/validation/measurements.hpp"
#include "tools/validation/validation.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>
#include <utility>

namespace updraft::validation {
namespace {

// Returns the coefficients at the tunnel's angles, on its reference area and length.
AeroTable simulated_tunnel(const std::vector<double>& angles_deg) {
    const double force_n = Air().density_kgm3 / 2 * std::pow(JavelinTunnel::speed_mps, 2) * std::numbers::pi /
                           4 * std::pow(JavelinTunnel::diameter_m, 2);
    Throw setup{.body = load_body("javelin-600"), .release = {.speed_mps = JavelinTunnel::speed_mps}};
    AeroTable table{.alpha_deg = angles_deg};
    for (const double alpha_deg : angles_deg) {
        setup.release.nose_deg = alpha_deg;
        const FlightSample sample = Flight(setup).sample();
        table.lift.push_back(sample.lift_n.z / force_n);
        table.drag.push_back(-sample.drag_n.y / force_n);
        table.pitch_moment.push_back(sample.torque_nm.x / (force_n * JavelinTunnel::length_m));
    }
    return table;
}

// Returns the angle at which the moment turns from nose up to nose down.
double trim_angle_deg(const AeroTable& table) {
    std::size_t row = 1;
    while (table.pitch_moment.at(row + 1) > 0) ++row;
    const std::vector<double>& moment = table.pitch_moment;
    return std::lerp(table.alpha_deg[row], table.alpha_deg[row + 1],
                     moment[row] / (moment[row] - moment[row + 1]));
}

Chart tunnel_chart(const char* title, std::vector<double> AeroTable::*column, const AeroTable& simulated,
                   const AeroTable& measured) {
    Chart chart{title, "angle of attack (degrees)", "coefficient", {{"Updraft", {}}, {"tunnel", {}, true}}};
    for (std::size_t row = 0; row < measured.alpha_deg.size(); ++row) {
        chart.series[0].points.emplace_back(measured.alpha_deg[row], (simulated.*column)[row]);
        chart.series[1].points.emplace_back(measured.alpha_deg[row], (measured.*column)[row]);
    }
    return chart;
}

} // namespace

Section javelin_tunnel() {
    Section section{"A javelin in a wind tunnel",
                    "Seo and others (2023) held a 600 g javelin on a magnetic suspension, and `javelin-600` "
                    "is compared with it at 25 m/s. The coefficients are on their reference area, a circle "
                    "24.7 mm across. We do not know their javelin's outline. Ours is drawn to the rules, and "
                    "its sizes and the terms of its drag were chosen with this table in view."};
    constexpr Range tolerance{-15, 15, "%"};
    const AeroTable measured = read_javelin_tunnel();
    const AeroTable simulated = simulated_tunnel(measured.alpha_deg);
    for (std::size_t row = 0; row < measured.alpha_deg.size(); ++row)
        section.add(relative(fmt::format("Drag at {}°", measured.alpha_deg[row]), simulated.drag[row],
                             measured.drag[row], tolerance, Basis::PartlyFitted, 2));
    // Below 5 degrees the lift is too small to matter.
    for (std::size_t row = 1; row < measured.alpha_deg.size(); ++row)
        section.add(relative(
            fmt::format("Lift at {}°", measured.alpha_deg[row]), simulated.lift[row], measured.lift[row],
            measured.alpha_deg[row] >= 5 ? std::optional(tolerance) : std::nullopt, Basis::PartlyFitted, 2));
    section.add(
        bounded("The moment changes sign at", trim_angle_deg(simulated), {9, 12, "°"}, Basis::PartlyFitted)
            .beside(fmt::format("{:.1f}°", trim_angle_deg(measured))));
    section.charts = {tunnel_chart("Drag", &AeroTable::drag, simulated, measured),
                      tunnel_chart("Lift", &AeroTable::lift, simulated, measured),
                      tunnel_chart("Pitching moment", &AeroTable::pitch_moment, simulated, measured)};
    section.remarks = "The moment is too large below 8°, and at 18° it is half of the tunnel's.";
    return section;
}

Section javelins() {
    Section section{
        "Javelin throws",
        "The seven men whom Campos, Brizuela and Ramón (2004) measured at the 1999 world final released at "
        "28.1 to 29.7 m/s, and threw 83.8 to 89.5 m. The table pairs the ends of those two ranges, which "
        "need not belong to the same men. We chose the rest of the release to be a usual one: 35°, with 2° "
        "of attack, from 1.9 m. Nothing was fitted to a distance."};
    Chart side{"From the side", "distance (m)", "height (m)", {}};
    Chart attack{"Angle of attack", "time (s)", "degrees", {}};
    for (const auto& [speed_mps, thrown_m] : {std::pair{28.1, 83.8}, std::pair{29.7, 89.5}}) {
        const FlightRecord flight = record(
            Flight({.body = load_body("javelin"),
                    .release = {.speed_mps = speed_mps, .launch_deg = 35, .nose_deg = 2, .height_m = 1.9}}));
        const std::string name = fmt::format("{} m/s", speed_mps);
        section.add(relative("Metres to the tip's mark, at " + name,
                             flight.result.official_distance_m().value_or(0), thrown_m, Range{-5, 5, "%"},
                             Basis::Independent, 1));
        side.series.push_back(trace(name, flight, from_the_side));
        attack.series.push_back({name, {}});
        for (std::size_t i = 0; flight.samples.at(i).time_s < flight.result.carry.value().time_s - 0.05;
             i += 12)
            attack.series.back().points.emplace_back(
                flight.samples[i].time_s, flight_angles(*flight.setup.body, flight.samples[i]).attack_deg);
    }
    section.charts = {side, attack};
    return section;
}

} // namespace updraft::validation
