// A second solution of the disc's equations, by Runge-Kutta in doubles, that shares no code with the first.
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <glm/mat4x3.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace updraft::test {
namespace {

// Columns: position, velocity, axis, angular momentum.
using State = glm::dmat4x3;

double coefficient(const AeroTable& table, const std::vector<double>& column, double alpha_deg) {
    std::size_t row = 1;
    while (row + 1 < column.size() && table.alpha_deg[row] < alpha_deg) ++row;
    return std::lerp(column[row - 1], column[row],
                     (alpha_deg - table.alpha_deg[row - 1]) /
                         (table.alpha_deg[row] - table.alpha_deg[row - 1]));
}

State rate_of(const DiscDef& disc, const glm::dvec3& wind_mps, const State& state) {
    const glm::dvec3 v =
        state[1] - wind_mps * (std::log(1 + std::max(state[0].z, 0.0) / 0.03) / std::log(1 + 2 / 0.03));
    const glm::dvec3 e = glm::normalize(v);
    const glm::dvec3 n = glm::normalize(state[2]);
    const glm::dvec3 p = glm::normalize(glm::cross(e, n));
    const glm::dvec3 b = glm::cross(n, p);
    const double alpha_deg = glm::degrees(std::asin(-glm::dot(e, n)));
    const glm::dvec3 axial = n * glm::dot(state[3], n);
    const glm::dvec3 omega =
        axial / disc.axial_inertia_kgm2 + (state[3] - axial) / disc.transverse_inertia_kgm2;

    const double qa = 1.225 * glm::dot(v, v) / 2 * std::numbers::pi * disc.diameter_m * disc.diameter_m / 4;
    const glm::dvec3 force = qa * (coefficient(disc.aero, disc.aero.lift, alpha_deg) * glm::cross(p, e) -
                                   coefficient(disc.aero, disc.aero.drag, alpha_deg) * e);
    const glm::dvec3 torque =
        qa * disc.diameter_m *
        ((coefficient(disc.aero, disc.aero.pitch_moment, alpha_deg) +
          disc.pitch_damping * glm::dot(omega, p)) *
             p +
         (disc.roll_damping * glm::dot(omega, b) - disc.spin_roll * glm::dot(omega, n)) * b +
         disc.spin_damping * glm::dot(omega, n) * n);
    return {state[1], force / disc.mass_kg - glm::dvec3(0, 0, 9.80665), glm::cross(omega, n), torque};
}

// A right-handed backhand to the north, to where its centre is at `landing_height_m`.
glm::dvec2 reference_landing_m(const DiscDef& disc, const Release& release, const glm::dvec3& wind_mps,
                               double landing_height_m) {
    const double launch = glm::radians(release.launch_deg);
    const double hyzer = glm::radians(release.hyzer_deg);
    const glm::dvec3 axis(-std::sin(hyzer), -std::sin(launch) * std::cos(hyzer),
                          std::cos(launch) * std::cos(hyzer));
    State state({0, 0, release.height_m},
                release.speed_mps * glm::dvec3(0, std::cos(launch), std::sin(launch)), axis,
                axis * (-disc.axial_inertia_kgm2 * release.spin_rpm * std::numbers::pi / 30));
    constexpr double dt_s = 5e-4;
    while (state[0].z > landing_height_m) {
        const State k1 = rate_of(disc, wind_mps, state);
        const State k2 = rate_of(disc, wind_mps, state + k1 * (dt_s / 2));
        const State k3 = rate_of(disc, wind_mps, state + k2 * (dt_s / 2));
        const State k4 = rate_of(disc, wind_mps, state + k3 * dt_s);
        state += (k1 + k2 * 2.0 + k3 * 2.0 + k4) * (dt_s / 6);
    }
    return state[0];
}

TEST_CASE("At 240 Hz a disc lands within half a percent of a Runge-Kutta solution") {
    const auto body = GENERATE(golf_disc(), load_body("driver"), load_body("frisbee"), load_body("classic"));
    const double hyzer_deg = GENERATE(5, 25);
    const auto wind = GENERATE(glm::dvec2(0, 0), glm::dvec2(5, 0), glm::dvec2(5, 180), glm::dvec2(6, 270));
    CAPTURE(body->def().name, hyzer_deg, wind.x, wind.y);
    const double speed_mps = body->size_m() < 0.25 ? 25 : 16;
    const Throw setup{
        .body = body,
        .release = {.speed_mps = speed_mps, .spin_rpm = 1100, .launch_deg = 12, .hyzer_deg = hyzer_deg},
        .air = {.wind_mps = wind.x, .wind_from_deg = wind.y}};
    const FlightRecord flight = recorded(setup);
    const FlightSample& landing =
        flight.samples.at(static_cast<std::size_t>(flight.result.carry.value().time_s * 240));

    const glm::dvec3 wind_mps =
        -wind.x * glm::dvec3(std::sin(glm::radians(wind.y)), std::cos(glm::radians(wind.y)), 0);
    const glm::dvec2 expected_m =
        reference_landing_m(*body->disc(), setup.release, wind_mps, landing.state.position_m.z);
    // The classic model flips within a second in a headwind, which magnifies any error.
    const double allowed = body->def().name == "Classic" ? 0.01 : 0.005;
    CHECK(glm::distance(glm::dvec2(landing.state.position_m), expected_m) <
          allowed * glm::length(expected_m));
}

} // namespace
} // namespace updraft::test
