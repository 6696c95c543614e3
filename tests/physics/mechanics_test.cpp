// The step, held to textbook results. Nothing here was fitted.
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <glm/gtc/quaternion.hpp>

#include <cmath>
#include <numbers>

namespace updraft::test {
namespace {

constexpr Air empty_space{.density_kgm3 = 0, .gravity_mps2 = 0};
constexpr double pi = std::numbers::pi;

glm::dvec3 momentum_of(const Body& body, const BodyState& state) {
    const glm::dvec3 inertia(body.mass().transverse_inertia_kgm2, body.mass().transverse_inertia_kgm2,
                             body.mass().axial_inertia_kgm2);
    return state.attitude * (inertia * (glm::inverse(state.attitude) * state.angular_velocity_radps));
}

TEST_CASE("In a vacuum every body flies the textbook parabola") {
    const std::string name = GENERATE("frisbee", "spear");
    const FlightRecord flight = recorded(
        throw_of(name, {.speed_mps = 20, .spin_rpm = 500, .heading_deg = 90, .launch_deg = 30, .height_m = 2},
                 vacuum));
    for (const double time_s : {0.5, 1.0, 2.0}) {
        const glm::dvec3 position_m =
            flight.samples.at(static_cast<std::size_t>(240 * time_s)).state.position_m;
        CHECK(position_m.x == within(0.001, 20 * std::cos(pi / 6) * time_s));
        CHECK(position_m.y == within(1e-6, 0));
        // Semi-implicit Euler runs g dt t / 2 low.
        CHECK(position_m.z == within(0.021 * time_s, 2 + 10 * time_s - 9.80665 * time_s * time_s / 2));
    }
    CHECK(flight.result.apex_m == within(0.03, 2 + 100 / (2 * 9.80665)));
}

TEST_CASE("With no torque a wobbling body keeps its energy and momentum and ends as a timeout") {
    const std::string name = GENERATE("frisbee", "spear");
    const FlightRecord flight = recorded(throw_of(name,
                                                  {.speed_mps = 1,
                                                   .spin_rpm = 1200,
                                                   .hyzer_deg = 20,
                                                   .wobble_deg = 15,
                                                   .pitch_rate_dps = 70,
                                                   .height_m = 50},
                                                  empty_space));
    const FlightSample& first = flight.samples.front();
    const FlightSample& last = flight.samples.back();
    const glm::dvec3 momentum = momentum_of(*flight.setup.body, first.state);
    CHECK(last.energy_j == Approx(first.energy_j).epsilon(2e-3));
    CHECK(glm::distance(momentum_of(*flight.setup.body, last.state), momentum) <
          1e-4 * glm::length(momentum));
    CHECK(flight.result.outcome == Outcome::Timeout);
    CHECK(flight.result.end.time_s == within(1e-9, 120));
    CHECK_FALSE(flight.result.carry);
}

TEST_CASE("A wobble circles the momentum at L over the transverse inertia") {
    const FlightRecord flight =
        recorded(throw_of("frisbee", {.spin_rpm = 300, .wobble_deg = 10}, empty_space));
    const glm::dvec3 first = flight.samples.front().state.axis();
    CHECK(first.x == within(1e-6, -std::sin(10 * pi / 180))); // Toward more hyzer.
    const double rate_radps = 0.00235 * 10 * pi / std::cos(10 * pi / 180) / 0.00122;
    const glm::dvec3 expected = glm::angleAxis(rate_radps, glm::dvec3(0, 0, -1)) * first;
    CHECK(glm::distance(flight.samples.at(240).state.axis(), expected) < 1e-3);
}

TEST_CASE("A steady pitching moment banks a disc at M over I omega") {
    const double moment = GENERATE(0.004, -0.004);
    BodyDef def;
    def.shape = DiscDef{.aero = {{-90, 90}, {0, 0}, {0, 0}, {moment, moment}}, .spin_damping = 0};
    const Throw setup{.body = std::make_shared<const Body>(def),
                      .release = {.speed_mps = 20, .spin_rpm = 1000},
                      .air = {.gravity_mps2 = 0}};
    const FlightSample later = recorded(setup).samples.at(480);

    const double torque_nm = 0.5 * 1.225 * 400 * (pi * 0.211 * 0.211 / 4) * 0.211 * moment;
    const double rate_radps = torque_nm / (1.231e-3 * 1000 * pi / 30);
    // Nose up banks a right-handed backhand to the left.
    CHECK(glm::radians(-flight_angles(*setup.body, later).roll_deg) == Approx(2 * rate_radps).epsilon(0.01));
}

TEST_CASE("The spear's mass follows from its parts") {
    const auto spear = load_body("spear");
    CHECK(spear->size_m() == Approx(3.30));
    CHECK(spear->mass().mass_kg == Approx(4.55));
    CHECK(spear->balance_point_m() == within(0.0001, 1.4987));
    // A triangular plate and two rods, by the parallel axis theorem.
    const auto about_balance = [](double mass_kg, double own_m2, double centre_m) {
        return mass_kg * (own_m2 + std::pow(centre_m - 1.4987, 2));
    };
    const double inertia = about_balance(0.644, 0.21 * 0.21 / 18, 0.14) +
                           about_balance(0.17, 0.07 * 0.07 / 12, 0.245) +
                           about_balance(3.736, 3.02 * 3.02 / 12, 1.79);
    CHECK(spear->mass().transverse_inertia_kgm2 == Approx(inertia).epsilon(1e-3));
}

TEST_CASE("A release gives the angles that it names") {
    const Throw spear =
        throw_of("spear", {.speed_mps = 20, .heading_deg = 40, .launch_deg = 30, .nose_deg = 5});
    const FlightAngles level = flight_angles(*spear.body, Flight(spear).sample());
    CHECK(level.attack_deg == within(1e-3, 5));
    CHECK(level.pitch_deg == within(1e-3, 35));
    CHECK(level.yaw_deg == within(1e-3, 40));
    CHECK(flight_angles(*spear.body, Flight(throw_of("spear", {.speed_mps = 20, .sideslip_deg = 7})).sample())
              .sideslip_deg == within(1e-3, 7));
    CHECK(flight_angles(*spear.body, Flight(throw_of("spear", {.speed_mps = 20, .roll_deg = 25})).sample())
              .roll_deg == within(1e-3, 25));

    const Throw disc =
        throw_of("frisbee", {.speed_mps = 20, .spin_rpm = 600, .hyzer_deg = 15, .nose_deg = -3});
    const FlightSample start = Flight(disc).sample();
    CHECK(flight_angles(*disc.body, start).attack_deg == within(1e-3, -3));
    CHECK(flight_angles(*disc.body, start).roll_deg == within(0.1, -15));
    CHECK(start.state.angular_velocity_radps.z < 0); // Clockwise from above.
}

TEST_CASE("Air density follows the standard atmosphere") {
    CHECK(air_density_kgm3(0, standard_temperature_c(0)) == within(0.0005, 1.225));
    CHECK(air_density_kgm3(3048, standard_temperature_c(3048)) == within(0.0005, 0.905));
}

} // namespace
} // namespace updraft::test
