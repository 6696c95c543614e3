// From a golf disc's ratings to its shape and coefficients. docs/physics.md says where each constant is from.
#include "physics/geometry.hpp"

#include <updraft/body.hpp>

#include <fmt/core.h>

#include <cmath>

namespace updraft {
namespace {

// While the flow is attached. Slopes are per degree.
struct Attached {
    double lift;
    double lift_slope;
    double drag;
    double moment;
    double moment_slope;
    double late_moment; // What the moment gains as the slowing disc passes about 15 degrees.
};

Attached attached_flow(const FlightNumbers& numbers) {
    return {.lift = 0.093 + 0.0134 * numbers.glide,
            .lift_slope = 0.047,
            .drag = 0.0445 + 0.055 * std::exp(-numbers.speed / 5.5) + 0.001 * numbers.fade,
            .moment = -0.001 + 0.003 * numbers.turn + 0.0001 * numbers.speed,
            .moment_slope = 0.00024 * numbers.fade,
            .late_moment = 0.036 * (1 + numbers.fade)};
}

// Nearly level where a disc cruises, and steep on both sides, like the frisbee's measured curve.
double pitch_moment(const Attached& flow, double alpha_deg) {
    constexpr double nose_down_moment = -0.07;
    return flow.moment + flow.moment_slope * alpha_deg +
           flow.late_moment * glm::smoothstep(8.0, 21.0, alpha_deg) +
           nose_down_moment * glm::smoothstep(0.5, 9.0, -alpha_deg);
}

AeroTable coefficients(const Attached& flow) {
    constexpr double drag_per_rad2 = 1.7;
    const double zero_lift_deg = -flow.lift / flow.lift_slope;
    const auto lift_drag = [&](double alpha_deg) {
        return drag_per_rad2 * std::pow(glm::radians(alpha_deg - zero_lift_deg), 2);
    };
    AeroTable table;
    for (int alpha_deg = -90; alpha_deg <= 90; ++alpha_deg) {
        // Stalled, it is a plate with a force square to it: greater into the hollow than onto the dome.
        const double stalled = glm::smoothstep(20.0, 55.0, std::abs(1.0 * alpha_deg));
        const double normal = alpha_deg > 0 ? 1.3 : -0.9;
        constexpr double centre_of_pressure = 0.08;
        table.alpha_deg.push_back(alpha_deg);
        table.lift.push_back(
            std::lerp(flow.lift + flow.lift_slope * alpha_deg, normal * cos_deg(alpha_deg), stalled));
        table.drag.push_back(
            std::lerp(flow.drag + lift_drag(alpha_deg) - lift_drag(0), normal * sin_deg(alpha_deg), stalled));
        table.pitch_moment.push_back(std::lerp(pitch_moment(flow, alpha_deg),
                                               centre_of_pressure * normal * cos_deg(alpha_deg), stalled));
    }
    return table;
}

} // namespace

DiscDef disc_from(const FlightNumbers& numbers) {
    FlightNumbers::speed_range.check(numbers.speed, "the flight number speed");
    FlightNumbers::glide_range.check(numbers.glide, "the flight number glide");
    FlightNumbers::turn_range.check(numbers.turn, "the flight number turn");
    FlightNumbers::fade_range.check(numbers.fade, "the flight number fade");
    DiscDef disc;
    // A faster disc is flatter, and has more of its mass in the rim.
    disc.height_m = 0.022 - 0.00063 * numbers.speed;
    disc.axial_inertia_kgm2 =
        (0.599 + 0.003 * numbers.speed) * disc.mass_kg * std::pow(disc.diameter_m / 2, 2);
    disc.transverse_inertia_kgm2 = 0.504 * disc.axial_inertia_kgm2;
    disc.aero = coefficients(attached_flow(numbers));
    disc.numbers = numbers;
    return disc;
}

BodyDef golf_disc_from(const FlightNumbers& numbers) {
    const double speed_mps = std::round(17.5 + 0.55 * numbers.speed);
    const Release drive{
        .speed_mps = speed_mps,
        .spin_rpm = 42 * speed_mps,
        .launch_deg = 9,
        .hyzer_deg = std::round(1 - 5.5 * numbers.turn - 1.5 * numbers.fade),
    };
    const auto banked = [&](double more_hyzer_deg, double launch_deg) {
        Release release = drive;
        release.hyzer_deg += more_hyzer_deg;
        release.launch_deg = launch_deg;
        return release;
    };
    const auto overhand = [&](double hyzer_deg, double launch_deg, Style style) {
        return Release{.speed_mps = speed_mps,
                       .spin_rpm = 24 * speed_mps,
                       .launch_deg = launch_deg,
                       .hyzer_deg = hyzer_deg,
                       .height_m = 2,
                       .style = style};
    };
    return {.name = fmt::format("{:.3g}/{:.3g}/{:.3g}/{:.3g}", numbers.speed, numbers.glide,
                                numbers.turn + 0.0, numbers.fade),
            .shape = disc_from(numbers),
            .release = drive,
            .presets = {{"hyzer", banked(28, 16)},
                        {"anhyzer", banked(-14, 14)},
                        {"roller", banked(-62, 5)},
                        {"tomahawk", overhand(-95, 34, Style::RightForehand)},
                        {"thumber", overhand(-100, 34, Style::RightBackhand)},
                        {"hammer", overhand(-125, 28, Style::RightForehand)}},
            .look = {.colour = {0.95F, 0.35F, 0.75F}},
            .source = fmt::format("{}/{}/{}/{}", numbers.speed, numbers.glide, numbers.turn, numbers.fade)};
}

} // namespace updraft
