// Golf discs that the fit never saw, and the releases that discs come with.
#include "physics/contact/collider.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace updraft::test {
namespace {

FlightRecord thrown_flat(const std::string& disc, double speed_mps, const Air& air = {}) {
    return recorded(
        throw_of(disc, {.speed_mps = speed_mps, .spin_rpm = 42 * speed_mps, .launch_deg = 11}, air));
}

TEST_CASE("Any driver fades when it is thrown slowly and turns more when it is fast or meets a headwind") {
    const std::string disc = GENERATE("8/5/-1/2", "10/5/-2/2", "10/4/0/3", "13/5/-1/3", "14/6/-2/3");
    CAPTURE(disc);
    const auto bank_after_1_s_deg = [](const FlightRecord& flight) {
        return flight_angles(*flight.setup.body, flight.samples.at(240)).roll_deg;
    };
    const double usual_deg = bank_after_1_s_deg(thrown_flat(disc, 21));
    CHECK(thrown_flat(disc, 16).result.carry.value().east_m < -5);
    CHECK(bank_after_1_s_deg(thrown_flat(disc, 28)) > usual_deg + 3);
    CHECK(bank_after_1_s_deg(thrown_flat(disc, 21, {.wind_mps = 5})) > usual_deg + 3);
}

TEST_CASE("Any overstable disc comes back from an anhyzer and no understable one does") {
    const auto comeback_m = [](const std::string& disc) {
        const FlightRecord flight =
            recorded(throw_of(disc, {.speed_mps = 22, .spin_rpm = 900, .launch_deg = 12, .hyzer_deg = -14}));
        double widest_m = 0;
        for (const FlightSample& sample : flight.samples)
            if (sample.time_s < flight.result.carry.value().time_s)
                widest_m = std::max(widest_m, sample.state.position_m.x);
        return widest_m - flight.result.carry.value().east_m;
    };
    for (const char* disc : {"7/3/0/4", "10/3/0/4", "13/4/0/4", "12/3/1/5"}) CHECK(comeback_m(disc) > 3);
    for (const char* disc : {"3/4/-2/0", "8/6/-3/1", "11/6/-5/1"}) CHECK(comeback_m(disc) < 0.1);
}

TEST_CASE("At the ends of the ratings the moment still rises with the angle of attack") {
    const FlightNumbers numbers{GENERATE(1.0, 15.0), GENERATE(0.0, 7.0), GENERATE(-6.0, 2.0),
                                GENERATE(0.0, 6.0)};
    const AeroTable table = disc_from(numbers).aero;
    const auto at = [&](double alpha_deg) {
        return table.pitch_moment.at(std::ranges::find(table.alpha_deg, alpha_deg) - table.alpha_deg.begin());
    };
    CHECK(at(10) > at(0));
    CHECK(at(0) > at(-10));
    CHECK(std::ranges::min(table.drag) > 0.005);
}

TEST_CASE("A golf disc's own release lands near its line and its presets do what they are named for") {
    const auto disc = load_body(GENERATE("putter", "midrange", "fairway", "driver", "driver-overstable",
                                         "driver-understable", "4/3/0/3", "9/4/-2/2", "13/5/-1/3"));
    CAPTURE(disc->def().name);
    const auto flown = [&](const std::string& preset) {
        return fly({.body = disc,
                    .release = std::ranges::find(disc->def().presets, preset, &Preset::name)->release});
    };
    const FlightMark own = fly({.body = disc, .release = disc->def().release}).carry.value();
    CHECK(own.north_m > 50);
    CHECK(std::abs(own.east_m) < 0.15 * own.north_m);
    CHECK(flown("hyzer").carry.value().east_m < -10);
    CHECK(flown("anhyzer").carry.value().east_m > 5);
    CHECK(ground_run_m(flown("roller")) > 20);
}

// The damping was fitted to these reports from sensor discs, so this guards the fit and is no evidence for
// it.
TEST_CASE("A golf disc's spin and wobble decay at the rates that were fitted") {
    const Throw setup{.body = golf_disc(),
                      .release = {.speed_mps = 26, .spin_rpm = 1100, .launch_deg = 5, .wobble_deg = 6}};
    const FlightRecord flight = recorded(setup);
    CHECK(1 - spin_rpm(*setup.body, flight.samples.at(192).state) / 1100 == within(0.012, 0.035));
    const BodyState& later = flight.samples.at(240).state;
    const double wobble_deg = glm::degrees(
        std::acos(-glm::dot(later.axis(), glm::normalize(angular_momentum(setup.body->mass(), later.axis(),
                                                                          later.angular_velocity_radps)))));
    CHECK(wobble_deg == within(0.6, 1));
}

} // namespace
} // namespace updraft::test
