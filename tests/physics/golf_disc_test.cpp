// Golf discs that the fit never saw, and the releases that discs come with.
#include "physics/bodies/aero_table.hpp"
#include "physics/bodies/disc/stall.hpp"
#include "physics/contact/collider.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <updraft/sweep.hpp>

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
    // A disc with no turn is made to hold its line, and gives way only a little.
    const double least_deg = load_body(disc)->disc()->numbers.value().turn < 0 ? 3 : 0.2;
    CHECK(bank_after_1_s_deg(thrown_flat(disc, 28)) > usual_deg + least_deg);
    CHECK(bank_after_1_s_deg(thrown_flat(disc, 21, {.wind_mps = 5})) > usual_deg + least_deg);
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

TEST_CASE("At any speed rating, more turn moves a disc right and more fade moves it left") {
    const FlightNumbers numbers{GENERATE(2.0, 7.0, 14.0), 4, GENERATE(-3.0, 0.0), 2};
    const double speed_mps = GENERATE(20.0, 29.0);
    const auto east_after_2_s_m = [&](double more_turn, double more_fade) {
        const FlightNumbers changed{numbers.speed, numbers.glide, numbers.turn - more_turn,
                                    numbers.fade + more_fade};
        return thrown_flat(golf_disc_from(changed).source, speed_mps).samples.at(480).state.position_m.x;
    };
    CHECK(east_after_2_s_m(1, 0) > east_after_2_s_m(0, 0));
    CHECK(east_after_2_s_m(0, 1) < east_after_2_s_m(0, 0));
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
    CHECK(own.north_m > 45);
    CHECK(std::abs(own.east_m) < 0.15 * own.north_m);
    CHECK(flown("hyzer").carry.value().east_m < -10);
    CHECK(flown("anhyzer").carry.value().east_m > 5);
    CHECK(ground_run_m(flown("roller")) > 20);
}

TEST_CASE("The usual spin gives the rim 0.49 of the speed on a backhand and 0.31 on a forehand") {
    const auto [style, ratio] =
        GENERATE(std::pair(Style::RightBackhand, 0.49), std::pair(Style::LeftBackhand, 0.49),
                 std::pair(Style::RightForehand, 0.31), std::pair(Style::LeftForehand, 0.31));
    Throw setup{.body = load_body("driver"), .release = {.style = style}};
    vary_speed_with_spin(1, 30).set(setup, 25);
    CHECK(setup.release.spin_rpm * radps_per_rpm * 0.1055 / 25 == within(1e-9, ratio));
}

TEST_CASE("A table that covers only some angles keeps its rows and is completed by the stall") {
    const AeroTable part = load_body("tunnel-driver")->disc()->aero;
    const AeroTable whole = completed_by_stall(part);
    CHECK(whole.alpha_deg.front() == -90);
    CHECK(whole.alpha_deg.back() == 90);
    for (const auto column : {&AeroTable::lift, &AeroTable::drag, &AeroTable::pitch_moment}) {
        const auto first =
            (whole.*column).begin() +
            (std::ranges::find(whole.alpha_deg, part.alpha_deg.front()) - whole.alpha_deg.begin());
        CHECK(std::vector(first, first + std::ssize(part.alpha_deg)) == part.*column);
        for (std::size_t row = 1; row < whole.alpha_deg.size(); ++row)
            CHECK((whole.*column)[row] ==
                  within(0.05 * (whole.alpha_deg[row] - whole.alpha_deg[row - 1]), (whole.*column)[row - 1]));
    }
    CHECK(interpolate(whole.alpha_deg, whole.lift, 16) == within(1e-6, 0.143 + 16 * 0.04));
    CHECK(interpolate(whole.alpha_deg, whole.drag, 70) == within(1e-9, stalled_plate(70).drag));
    const AeroTable full = load_body("frisbee")->disc()->aero;
    CHECK(completed_by_stall(full).lift == full.lift);
}

TEST_CASE("A table must cover the angles at which a disc flies") {
    const DiscDef disc{.aero = {{10, 20}, {0.5, 0.9}, {0.1, 0.3}, {0, 0}}};
    CHECK_THROWS_WITH(Body({.shape = disc}), mentions("at least 0 to 4 degrees"));
}

TEST_CASE("The tunnel's driver turns over where the disc of the same numbers comes back") {
    const Release flat{.speed_mps = 25, .spin_rpm = 1050, .launch_deg = 10};
    CHECK(fly(throw_of("tunnel-driver", flat)).carry.value().east_m == within(4, 26));
    CHECK(fly(throw_of("driver", flat)).carry.value().east_m < 0);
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
