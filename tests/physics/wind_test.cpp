#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <cmath>

namespace updraft::test {
namespace {

TEST_CASE("The wind has its stated speed at 2 m and a logarithmic profile") {
    const Wind wind({.wind_mps = 6, .wind_from_deg = 90});
    for (const double height_m : {0.0, 0.1, 2.0, 10.0, 300.0}) {
        const glm::dvec3 velocity_mps = wind.velocity_mps({5, 7, height_m}, height_m, 3);
        CHECK(velocity_mps.x == within(1e-4, -6 * std::log(1 + height_m / 0.03) / std::log(1 + 2 / 0.03)));
        CHECK(velocity_mps.y == 0);
    }
}

TEST_CASE("A north wind carries discs and spears south") {
    const Throw setup = throw_of(GENERATE("frisbee", "spear"),
                                 {.hyzer_deg = 0, .nose_deg = 90, .height_m = 20}, {.wind_mps = 8});
    CHECK(fly(setup).carry.value().north_m < -0.05);
}

TEST_CASE("Natural gusts have the deviations of the standard") {
    const Wind wind({.wind_mps = 10, .wind_from_deg = 270, .gust = 1, .seed = GENERATE(0U, 7U)});
    constexpr int count = 40000;
    glm::dvec3 sum(0);
    glm::dvec3 squares(0);
    for (int i = 0; i < count; ++i) {
        const glm::dvec3 gust_mps = wind.velocity_mps({0, 0, 2}, 2, 0.37 * i) - glm::dvec3(10, 0, 0);
        sum += gust_mps;
        squares += gust_mps * gust_mps;
    }
    CHECK(glm::length(sum) / count < 0.05);
    CHECK(std::sqrt(squares.x / count) == within(0.1, 2));
    CHECK(std::sqrt(squares.y / count) == within(0.1, 2));
    CHECK(std::sqrt(squares.z / count) == within(0.05, 1));
}

TEST_CASE("Gusts drift downwind with the mean wind") {
    const Wind wind({.wind_mps = 5, .wind_from_deg = 270, .gust = 1});
    const double time_s = GENERATE(3.0, 86400.0);
    const glm::dvec3 upwind_mps = wind.velocity_mps({0, 9, 2}, 2, time_s);
    CHECK(glm::distance(wind.velocity_mps({40, 9, 2}, 2, time_s + 8), upwind_mps) < 1e-3);
    CHECK(glm::distance(wind.velocity_mps({40, 9, 2}, 2, time_s), upwind_mps) > 0.05);
}

TEST_CASE("A flight feels the same gusts as everything else") {
    Throw setup = usual_throw("frisbee");
    setup.air = {.wind_mps = 6, .wind_from_deg = 200, .gust = 1, .seed = 4};
    setup.from_m = {3000, -800};
    setup.time_s = 5000;
    const FlightSample sample = recorded(setup).samples.at(200);
    const glm::dvec3& position_m = sample.state.position_m;
    CHECK(glm::distance(sample.wind_mps,
                        Wind(setup.air).velocity_mps(position_m, position_m.z, 5000 + sample.time_s)) < 0.02);
}

TEST_CASE("The wind that a flight meets between its samples is close to the field's") {
    Throw setup = usual_throw("driver");
    setup.air = {.wind_mps = 8, .wind_from_deg = 70, .gust = 1, .seed = GENERATE(1U, 2U)};
    const Wind wind(setup.air);
    double worst_mps = 0;
    for (const FlightSample& sample : record(Flight(setup)).samples) {
        const glm::dvec3& position_m = sample.state.position_m;
        if (position_m.z > 1)
            worst_mps = std::max(
                worst_mps,
                glm::distance(sample.wind_mps, wind.velocity_mps(position_m, position_m.z, sample.time_s)));
    }
    CHECK(worst_mps < 0.01 * setup.air.wind_mps);
}

} // namespace
} // namespace updraft::test
