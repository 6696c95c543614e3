#include "core/geometry.hpp"
#include "formats/path_table.hpp"
#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "support/scenes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace updraft::test {
namespace {

constexpr std::array ball_names{"golf-ball", "football", "baseball", "shot"};

TEST_CASE("A golf ball carries as far as radar-tracked drives") {
    // Every eighth of the 40 TrackMan drives in tim-blackmore/launch-monitor-regression.
    struct Drive {
        double speed_mph, launch_deg, spin_rpm, axis_deg, carry_yd;
    };
    std::vector<double> errors;
    for (const Drive& drive :
         {Drive{135.86, 4.06, 3222, -1.84, 164.73}, Drive{137.51, 6.07, 4140, 8.42, 194.13},
          Drive{104.67, 8.3, 2806, -2.95, 113.47}, Drive{130.13, 10.46, 4568, 16.11, 182.55},
          Drive{108.79, 11.38, 5881, 20.12, 139.37}}) {
        const FlightResult result = fly(throw_of("golf-ball", {.speed_mps = drive.speed_mph * 0.44704,
                                                               .spin_rpm = drive.spin_rpm,
                                                               .launch_deg = drive.launch_deg,
                                                               .height_m = 0,
                                                               .spin_axis_deg = drive.axis_deg}));
        errors.push_back(std::abs(result.carry.value().distance_m() / (drive.carry_yd * 0.9144) - 1));
    }
    CHECK(std::ranges::max(errors) < 0.05);
}

TEST_CASE("A ball's lift and drag are those of its table") {
    // The spin ratio 0.2 is an entry of the football's, and the speeds are either side of its drag crisis.
    const auto [speed_mps, drag] = GENERATE(std::pair{6.0, 0.497}, std::pair{25.0, 0.252});
    const FlightSample sample =
        Flight(throw_of("football",
                        {.speed_mps = speed_mps, .spin_rpm = 0.2 * speed_mps / 0.11 / radps_per_rpm}))
            .sample();
    const double force_n = 1.225 * speed_mps * speed_mps / 2 * std::numbers::pi * 0.11 * 0.11;
    CHECK(sample.lift_n.z / force_n == Approx(0.25).epsilon(0.01));
    CHECK(-sample.drag_n.y / force_n == Approx(drag).epsilon(0.02));
}

TEST_CASE("Backspin carries a ball and topspin dips it and a tilt curves it") {
    const std::string name = GENERATE("golf-ball", "football", "baseball");
    const auto carry = [&](double spin_rpm, double axis_deg) {
        return fly(throw_of(
                       name,
                       {.speed_mps = 30, .spin_rpm = spin_rpm, .launch_deg = 10, .spin_axis_deg = axis_deg}))
            .carry.value();
    };
    CHECK(carry(900, 0).north_m > carry(0, 0).north_m + 2);
    CHECK(carry(900, 180).north_m < carry(0, 0).north_m - 2);
    CHECK(carry(900, 60).east_m > 1);
    CHECK(carry(900, -60).east_m == Approx(-carry(900, 60).east_m));
}

TEST_CASE("A ball rebounds by its own restitution") {
    const Surface surface = GENERATE(Surface::Grass, Surface::Rock);
    Throw setup = throw_of(GENERATE(from_range(ball_names)), {.height_m = 5}, vacuum);
    setup.surroundings = level_land(surface);
    Flight flight(setup);
    while (!flight.impact()) flight.step();
    const BallDef& ball = *setup.body->ball();
    CHECK(flight.state().velocity_mps.z / flight.impact().value().speed_mps ==
          within(0.01, surface == Surface::Rock ? ball.restitution : ball.grass_restitution));
}

TEST_CASE("A sliding ball trades speed for spin until it rolls") {
    BodyDef def = load_body(GENERATE("golf-ball", "football"))->def();
    auto& ball = std::get<BallDef>(def.shape);
    ball.rolling_resistance = 0;
    Flight flight({.body = std::make_shared<const Body>(def),
                   .release = {.speed_mps = 4, .heading_deg = 30, .height_m = 0},
                   .air = vacuum,
                   .surroundings = level_land(Surface::Rock)});
    while (flight.time_s() < 1) flight.step();
    const double speed_mps = glm::length(flight.state().velocity_mps);
    // Angular momentum about the point of contact is kept: a solid ball keeps 5/7 of its speed.
    CHECK(speed_mps == Approx(4 / (1 + ball.inertia_share)).epsilon(0.01));
    CHECK(spin_rpm(*flight.setup().body, flight.state()) * radps_per_rpm * ball.diameter_m / 2 ==
          Approx(speed_mps).epsilon(0.01));
}

TEST_CASE("A ball that grips in a bounce leaves it rolling") {
    Flight flight(throw_of(GENERATE(from_range(ball_names)), {.speed_mps = 25, .launch_deg = 45}, vacuum));
    while (!flight.impact()) flight.step();
    const Body& body = *flight.setup().body;
    CHECK(spin_rpm(body, flight.state()) * radps_per_rpm * body.size_m() / 2 ==
          Approx(flight.state().velocity_mps.y).epsilon(0.02));
}

TEST_CASE("A rolling ball comes back off a boulder") {
    const FlightResult result =
        fly({.body = load_body(GENERATE("football", "baseball")),
             .release = {.speed_mps = 9, .height_m = 0},
             .surroundings = level_land(Surface::Grass, {.props = {{Prop::Kind::Boulder, {0, 5}, 4}}})});
    CHECK(result.outcome == Outcome::Rest);
    CHECK(result.end.north_m < 2.9);
}

TEST_CASE("Balls in lanes land and rest exactly as single ones do") {
    Throw base = usual_throw(GENERATE(from_range(ball_names)));
    base.air = {.wind_mps = 5, .gust = 1};
    const Sweep sweep(base, {vary("spin-axis", -180, 180, 7), vary("speed", 5, 60, 5)});
    Volley volley(test_jobs());
    const std::vector<Landing> landings = sweep.fly(volley, 0, sweep.size(), {.until = Until::Rest});
    for (std::size_t i = 0; i < sweep.size(); ++i) {
        const FlightResult single = fly(sweep.at(i));
        CHECK(landings[i].carry == single.carry);
        CHECK(landings[i].end == single.end);
    }
}

TEST_CASE("A ball's table that does not fit together is refused by name") {
    const auto made_with = [](const BallAero& aero) { return Body({.shape = BallDef{.aero = aero}}); };
    CHECK_NOTHROW(made_with({{0, 1}, {}, {{0, 0.3}}, {{0.4, 0.4}}}));
    CHECK_THROWS_WITH(made_with({}), mentions("spin_ratio needs at least two"));
    CHECK_THROWS_WITH(made_with({{0, 1}, {}, {{0.1, 0.3}}, {{0.4, 0.4}}}), mentions("start at 0"));
    CHECK_THROWS_WITH(made_with({{0, 1}, {}, {{0, 0.3}}, {{0.4}}}), mentions("drag has a row of 1"));
    CHECK_THROWS_WITH(made_with({{0, 1}, {2, 1}, {{0, 0.3}}, {{0.4, 0.4}}}), mentions("reynolds must rise"));
    CHECK_THROWS_WITH(made_with({{0, 1}, {}, {{0, 1}, {0, 1}}, {{0.4, 0.4}}}), mentions("lift has 2 rows"));
}

TEST_CASE("A path's torque adds up to its change of angular momentum") {
    const FlightRecord flight = recorded(usual_throw(GENERATE("driver", "golf-ball")));
    const std::vector<PathRow> rows = path_rows(flight);
    const auto column = [](std::string_view name) {
        return std::ranges::find(path_columns, name) - path_columns.begin();
    };
    double impulse_nms = 0;
    for (std::size_t row = 0; row < 480; ++row) impulse_nms += rows[row].at(column("torque_east_nm")) / 240;
    const auto momentum = column("angular_momentum_east_kgm2ps");
    CHECK(impulse_nms == Approx(rows[480].at(momentum) - rows[0].at(momentum)).epsilon(0.01));
}

TEST_CASE("A thinned path keeps the nearest step to each interval and the last") {
    const FlightRecord flight = recorded(usual_throw("shot"));
    const double interval_s = GENERATE(0.1, 0.07, 1.0);
    const std::vector<PathRow> rows = path_rows(flight, interval_s);
    for (std::size_t row = 0; row + 1 < rows.size(); ++row)
        CHECK(rows[row][0] == within(0.5 / 240, static_cast<double>(row) * interval_s));
    CHECK(rows.back()[0] == flight.result.end.time_s);
    CHECK(path_rows(flight, 1e-9).size() == flight.samples.size());
}

} // namespace
} // namespace updraft::test
