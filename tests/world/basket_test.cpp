#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <updraft/files.hpp>
#include <updraft/volley.hpp>

namespace updraft::test {
namespace {

// Returns how many of 40 putts stay in, when they arrive at about this speed, place and height.
int putts_held(double speed_mps, double aside_m, double height_m = 1.13) {
    const auto putter = load_body("putter");
    const auto world = level_land(Surface::Grass, {.props = {{Prop::Kind::Basket, {0, 0}, 1.45}}});
    Random random(1);
    int held = 0;
    for (int putt = 0; putt < 40; ++putt) {
        const FlightRecord flight = recorded({.body = putter,
                                              .release = {.speed_mps = speed_mps,
                                                          .spin_rpm = putter->usual_spin_rpm(speed_mps),
                                                          .launch_deg = random.uniform(-8, 0),
                                                          .hyzer_deg = random.uniform(-6, 6),
                                                          .nose_deg = 8,
                                                          .height_m = height_m + random.uniform(-0.1, 0.1)},
                                              .surroundings = world,
                                              .from_m = {aside_m + random.uniform(-0.04, 0.04), -0.6}});
        CHECK(flight.result.outcome != Outcome::Timeout);
        CHECK(greatest_energy_gain_j(flight) < 0.005);
        if (flight.result.outcome != Outcome::Holed) continue;
        ++held;
        CHECK(glm::length(glm::dvec2(flight.samples.back().state.position_m)) < 0.33);
        CHECK(flight.samples.back().state.position_m.z > 0.64);
    }
    return held;
}

TEST_CASE("The chains hold a fair putt") {
    CHECK(putts_held(GENERATE(5.0, 8.0), GENERATE(-0.15, 0.0, 0.15)) >= 38);
}

// The chains' figures are chosen, not measured, so these shares hold that choice. Each margin is about two
// standard errors of 120 putts.
TEST_CASE("The harder a throw hits the chains the less often they hold it") {
    const auto [speed_mps, share, margin] =
        GENERATE(std::tuple{10.0, 0.95, 0.05}, std::tuple{13.0, 0.5, 0.09}, std::tuple{16.0, 0.15, 0.08});
    const int held = putts_held(speed_mps, -0.12) + putts_held(speed_mps, 0) + putts_held(speed_mps, 0.12);
    CHECK(held / 120.0 == within(margin, share));
}

TEST_CASE("A firm putt that is high or off centre is held less often than a soft one") {
    CHECK(putts_held(5, 0.2) >= 30);
    CHECK(putts_held(10, 0.22) <= 8);
    CHECK(putts_held(11, 0, 1.29) < putts_held(11, 0) - 10);
}

TEST_CASE("A putt that is wide or low or high is not holed") {
    CHECK(putts_held(7, 0.45) == 0);
    CHECK(putts_held(7, 0, 0.5) == 0);
    CHECK(putts_held(9, 0, 1.7) == 0);
}

TEST_CASE("A volley and a single throw meet a basket at the same place") {
    const Throw putt{.body = load_body("putter"),
                     .release = {.speed_mps = 8, .spin_rpm = 400, .launch_deg = 10, .height_m = 1.2},
                     .surroundings =
                         level_land(Surface::Grass, {.props = {{Prop::Kind::Basket, {0, 3}, 1.45}}})};
    const Landing landing = Volley().fly(putt, 1, [](std::size_t, Throw&) {}).at(0);
    CHECK(landing.surface == Surface::Metal);
    CHECK(landing.carry == fly(putt).carry);
}

} // namespace

} // namespace updraft::test
