// A golf disc's name, and the releases that suit its flight numbers.
#include <updraft/body.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace updraft {
namespace {

// The speed suits the speed rating, less for a disc that turns easily. The hyzer is fitted, over common
// moulds, to land the throw a little left of its line, where a breath of headwind will not turn it over.
Release drive_for(const FlightNumbers& numbers) {
    const double speed_mps = std::round(18 + 0.6 * numbers.speed + 0.9 * std::min(numbers.turn + 1, 0.0));
    const double hyzer_deg =
        -7 - 0.7 * numbers.speed + 3.1 * numbers.glide - 4.1 * numbers.turn - 1.8 * numbers.fade;
    constexpr double backhand_rpm_per_mps = 44;
    return {.speed_mps = speed_mps,
            .spin_rpm = backhand_rpm_per_mps * speed_mps,
            .launch_deg = 10,
            .hyzer_deg = std::round(std::clamp(hyzer_deg, -18.0, 30.0)) + 0.0};
}

} // namespace

BodyDef golf_disc_from(const FlightNumbers& numbers) {
    const Release drive = drive_for(numbers);
    const double speed_mps = drive.speed_mps;
    const auto banked = [&](double hyzer_deg, double launch_deg, double power = 1) {
        const double eased_mps = std::round(power * speed_mps);
        return Release{.speed_mps = eased_mps,
                       .spin_rpm = drive.spin_rpm * eased_mps / speed_mps,
                       .launch_deg = launch_deg,
                       .hyzer_deg = hyzer_deg};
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
            .presets = {{"hyzer", banked(std::max(drive.hyzer_deg + 20, 15.0), 13)},
                        // At full power an anhyzer turns over, and does not flatten before it lands.
                        {"anhyzer", banked(std::min(drive.hyzer_deg - 15, -8.0), 13, 0.88)},
                        {"roller", banked(drive.hyzer_deg - 64, 5)},
                        {"tomahawk", overhand(-95, 34, Style::RightForehand)},
                        {"thumber", overhand(-100, 34, Style::RightBackhand)},
                        {"hammer", overhand(-125, 28, Style::RightForehand)}},
            .look = {.colour = {0.95F, 0.35F, 0.75F}},
            .source = fmt::format("{}/{}/{}/{}", numbers.speed, numbers.glide, numbers.turn, numbers.fade)};
}

} // namespace updraft
