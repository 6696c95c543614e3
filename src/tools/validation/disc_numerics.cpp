// The published disc model, and the error of the step.
#include "tools/validation/validation.hpp"

#include <fmt/core.h>

#include <cmath>

namespace updraft::validation {

Section classic_paper() {
    Section section{
        "Hubbard and Hummel's example",
        "The `classic` disc is thrown at 25 m/s and 4.5°, like Hubbard and Hummel's (2000) example. Their "
        "flight curves left, but they published neither the rate nor the direction of its spin. We chose a "
        "left-handed backhand because that curves left, so the direction confirms nothing."};
    Chart above{"From above", "forward (m)", "left (m)", {}, true};
    Chart side{"From the side", "distance (m)", "height (m)", {}};
    for (const double spin_rpm : {600, 955, 1500}) {
        const FlightRecord flight = record(Flight(
            {.body = load_body("classic"),
             .release = {
                 .speed_mps = 25, .spin_rpm = spin_rpm, .launch_deg = 4.5, .style = Style::LeftBackhand}}));
        const FlightMark carry = flight.result.carry.value();
        const std::string name = fmt::format("{} rpm", spin_rpm);
        section.add(compared("First contact at " + name,
                             fmt::format("{:.1f} m out, {:.1f} m left", carry.north_m, -carry.east_m),
                             "curves left", Basis::Fitted));
        above.series.push_back(trace(name, flight, from_above));
        side.series.push_back(trace(name, flight, from_the_side));
    }
    section.charts = {above, side};
    section.remarks = "The distance depends on the unpublished spin. This model's moment is nose-down below "
                      "9° of attack, so it turns over easily; that is why the default body is `frisbee`.";
    return section;
}

Section step_size() {
    constexpr double fine_rate_hz = 7680;
    Section section{"Error against step size",
                    "The error is the distance between the first contact at a given rate and the one at "
                    "7,680 Hz. Each body has its own release, in a 4 m/s crosswind. The tests also compare "
                    "the 240 Hz step with a separate Runge-Kutta solution."};
    Chart chart{"Error of the first contact", "step (ms)", "error (m)", {}};
    for (const char* name : {"frisbee", "driver", "javelin"}) {
        Throw setup{
            .body = load_body(name), .air = {.wind_mps = 4, .wind_from_deg = 270}, .rate_hz = fine_rate_hz};
        setup.release = setup.body->def().release;
        const FlightMark fine = to_first_contact(setup).carry.value();
        chart.series.push_back({name, {}});
        for (const double rate_hz : {60, 120, 240, 480, 960, 1920}) {
            setup.rate_hz = rate_hz;
            const FlightMark coarse = to_first_contact(setup).carry.value();
            const double error_m = std::hypot(coarse.east_m - fine.east_m, coarse.north_m - fine.north_m);
            chart.series.back().points.emplace_back(1000 / rate_hz, error_m);
            if (rate_hz == Throw().rate_hz)
                section.add(bounded(
                    fmt::format("`{}` at 240 Hz: {:.2f} m in {:.0f} m", name, error_m, fine.distance_m()),
                    100 * error_m / fine.distance_m(), {-unbounded, 0.5, "%"}, Basis::Independent, 2));
        }
    }
    section.charts = {chart};
    return section;
}

} // namespace updraft::validation
