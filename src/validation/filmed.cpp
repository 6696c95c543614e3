// Flights that were filmed.
#include "validation/validation.hpp"

#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>

#include <array>
#include <cmath>

namespace updraft::validation {
namespace {

// Hummel's frame is x forward, y right and z down. Forward is north here.
glm::dvec3 from_hummel(const glm::dvec3& vector) { return {vector.y, vector.x, -vector.z}; }

BodyState f2302_start() {
    const glm::dquat rolled = glm::angleAxis(-0.07, glm::dvec3(1, 0, 0));
    const glm::dmat3 disc = glm::mat3_cast(rolled * glm::angleAxis(0.21, glm::dvec3(0, 1, 0)));
    const glm::dvec3 turning_radps = glm::dvec3(-14.94, 0, 0) + disc[1] * -1.48 + disc[2] * 54.25;
    return {from_hummel({-0.90, -0.63, -0.91}), from_hummel({13.42, -0.41, 0.001}),
            glm::quat_cast(glm::dmat3(from_hummel(disc[1]), from_hummel(disc[0]), -from_hummel(disc[2]))),
            from_hummel(turning_radps)};
}

struct Drive {
    Release release;
    FlightMark end;
};

} // namespace

Section filmed_frisbee() {
    struct Row {
        double time_s, x_m, y_m;
        std::optional<double> z_m;
    };
    const FlightRecord flight =
        record(Flight({.body = load_body("frisbee"), .air = {.density_kgm3 = 1.23}}, f2302_start()));
    Section section{"A filmed frisbee", "`frisbee` from the start of Hummel's (2003) flight f2302. The "
                                        "positions were read off her Figure 3-6 by a model, to about 0.1 m. "
                                        "Lift, drag and moment are Potts and Crowther's, and independent; "
                                        "Hummel fitted the damping to this flight."};
    Series above{"filmed", {}, true};
    Series side = above;
    for (const Row& row : {Row{0.24, 2.25, -0.74, {}}, Row{1.11, 11.69, -1.20, -0.71},
                           Row{1.30, 13.49, -1.29, -0.56}, Row{1.44, 14.77, -1.35, {}}}) {
        const glm::dvec3 simulated_m =
            flight.samples.at(std::lround(row.time_s * flight.setup.rate_hz)).state.position_m;
        const glm::dvec3 filmed_m = from_hummel({row.x_m, row.y_m, row.z_m.value_or(-simulated_m.z)});
        section.lines.push_back(bounded(fmt::format("Miss at {:.2f} s", row.time_s),
                                        glm::distance(simulated_m, filmed_m), {-unbounded, 0.5, "m"},
                                        Basis::PartlyFitted, 2));
        above.points.push_back(from_above(filmed_m - flight.origin_m));
        if (row.z_m) side.points.push_back(from_the_side(filmed_m - flight.origin_m));
    }
    section.charts = {
        {"From above", "forward (m)", "left (m)", {trace("Updraft", flight, from_above), above}},
        {"From the side", "distance (m)", "height (m)", {trace("Updraft", flight, from_the_side), side}}};
    return section;
}

Section filmed_drives() {
    constexpr double on_the_ground_s = 0.2;
    const std::array drives{
        Drive{
            {.speed_mps = 24.7, .spin_rpm = 1318, .heading_deg = 31.6, .launch_deg = 15.5, .hyzer_deg = 21.8},
            {4.4, 90.8, 5.9}},
        Drive{{.speed_mps = 24.2,
               .spin_rpm = 1227,
               .heading_deg = 9.6,
               .launch_deg = 12.3,
               .hyzer_deg = 14.7,
               .nose_deg = 0.8},
              {-18.1, 88.0, 5.7}}};
    Section section{
        "Two filmed drives",
        "`11/5/-1/3` against two backhands that Giljarhus and others (2022) filmed from a drone, in 4.8 ± 1 "
        "m/s of wind from the south. "
        "The film's end includes about 0.2 s on the ground, so the flight time here is the carry's plus 0.2 "
        "s. "
        "Their own simulator ends 17 and 19 m from these points, and a sensor maker's 12 and 13 m."};
    const auto body = load_body("11/5/-1/3");

    // Kamaruddin's disc of the same ratings, as measured.
    BodyDef tunnel = body->def();
    AeroTable& table = std::get<DiscDef>(tunnel.shape).aero;
    for (std::size_t row = 0; row < table.alpha_deg.size(); ++row) {
        const double alpha_deg = table.alpha_deg[row];
        if (std::abs(alpha_deg) > 20) continue;
        table.lift[row] = 0.143 + 0.040 * alpha_deg;
        table.drag[row] =
            0.055 + 1.67 * glm::radians(alpha_deg) * glm::radians(alpha_deg + 2 * 0.143 / 0.040);
        table.pitch_moment[row] = -0.020 + 0.006 * alpha_deg;
    }

    Chart above{"From above", "north (m)", "west (m)", {}, true};
    Chart side{"From the side", "distance (m)", "height (m)", {}};
    Series ends{"filmed ends", {}, true};
    for (const Drive& drive : drives) {
        const std::string name = fmt::format("Drive {}", ends.points.size() + 1);
        const auto miss_m = [&](const FlightMark& mark) {
            return std::hypot(mark.east_m - drive.end.east_m, mark.north_m - drive.end.north_m);
        };
        const auto late_s = [&](const FlightMark& carry) {
            return carry.time_s + on_the_ground_s - drive.end.time_s;
        };
        Throw setup{.body = body, .release = drive.release, .air = {.wind_mps = 4.8, .wind_from_deg = 180}};
        const FlightRecord flight = record(Flight(setup));
        section.lines.push_back(bounded(name + ": miss of the first contact",
                                        miss_m(flight.result.carry.value()), {-unbounded, 10, "m"},
                                        Basis::Fitted));
        section.lines.push_back(bounded(name + ": miss of the place of rest", miss_m(flight.result.end),
                                        {-unbounded, 10, "m"}, Basis::Fitted));
        section.lines.push_back(bounded(name + ": error in flight time", late_s(flight.result.carry.value()),
                                        {-0.8, 0.8, "s"}, Basis::Fitted, 2));
        above.series.push_back(trace(name, flight, from_above));
        side.series.push_back(trace(name, flight, from_the_side));
        ends.points.push_back(from_above({drive.end.east_m, drive.end.north_m, 0}));

        setup.body = std::make_shared<const Body>(tunnel);
        for (const double wind_mps : {4.8, 3.8}) {
            setup.air.wind_mps = wind_mps;
            const FlightMark carry = to_first_contact(setup).carry.value();
            section.lines.push_back(
                {fmt::format("{}: wind-tunnel values as measured, {} m/s of wind", name, wind_mps),
                 fmt::format("{:.1f} m, {:.2f} s", miss_m(carry), late_s(carry)),
                 "",
                 Basis::Independent,
                 {}});
        }
    }
    above.series.push_back(ends);
    section.charts = {above, side};
    section.remarks =
        "With the tunnel's values the drives fall short and early, as the other simulators' "
        "do. The wind explains part of that: it is a tailwind that "
        "grows with height and takes lift from the disc, and a wind at the low end of its "
        "uncertainty gives back about a third of a second, but little "
        "of the distance. The rest needs more lift than the tunnel found, and less pitching moment. "
        "[Physics](physics.md#flight-numbers) says how far the "
        "fitted coefficients lie from it. Two drives with one disc are a thin base, so expect "
        "larger errors for other discs.";
    return section;
}

} // namespace updraft::validation
