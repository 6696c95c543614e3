#include "core/geometry.hpp"
#include "core/noise.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/sanitized.hpp"
#include "support/scenes.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace updraft::test {
namespace {

// How far the body's lowest point is under the ground, less what a spear may have buried.
double depth_m(const Body& body, const BodyState& state, const World& world) {
    const glm::dvec3 axis = state.axis();
    std::vector<glm::dvec3> points_m{state.position_m};
    if (body.spear()) points_m.push_back(state.position_m - axis * (body.size_m() - body.balance_point_m()));
    if (body.ball()) points_m.push_back(state.position_m - up * (body.size_m() / 2));
    for (const glm::dvec3 spoke :
         {glm::dvec3(1, 0, 0), glm::dvec3(0, 1, 0), glm::dvec3(-1, 0, 0), glm::dvec3(0, -1, 0)})
        if (body.disc()) points_m.push_back(state.position_m + state.attitude * spoke * (body.size_m() / 2));
    double deepest_m = -1;
    for (const glm::dvec3& point_m : points_m)
        deepest_m = std::max(deepest_m, world.height_m(point_m) - point_m.z);
    return deepest_m;
}

Release any_release(Random& random) {
    return {random.uniform(0, 45),     random.uniform(0, 1800),   random.uniform(0, 360),
            random.uniform(-90, 90),   random.uniform(-180, 180), random.uniform(-40, 40),
            random.uniform(0, 25),     random.uniform(-180, 180), random.uniform(-30, 30),
            random.uniform(-200, 200), random.uniform(0, 3),      static_cast<Style>(random.below(4))};
}

std::vector<std::shared_ptr<const Body>> all_bodies() {
    std::vector<std::shared_ptr<const Body>> bodies;
    for (const std::string& name : body_names()) bodies.push_back(load_body(name));
    return bodies;
}

TEST_CASE("Thousands of random throws on rough terrain are all sound") {
    const std::uint32_t seed = GENERATE(1U, 2U, 3U, 4U);
    const auto world =
        land([&](double east_m,
                 double north_m) { return 3 * fractal_noise(glm::vec2(east_m, north_m) / 19.0F, 4, seed); },
             static_cast<Surface>(seed - 1), 1);
    const auto bodies = all_bodies();
    Random random(seed);
    for (int index = 0; index < repeats(600); ++index) {
        const Throw setup{.body = bodies[index % bodies.size()],
                          .release = any_release(random),
                          .surroundings = world,
                          .from_m = {random.uniform(-70, 70), random.uniform(-70, 70)}};
        const FlightRecord flight = recorded(setup);
        double deepest_m = 0;
        for (const FlightSample& sample : flight.samples)
            deepest_m = std::max(deepest_m, depth_m(*setup.body, sample.state, *world));
        CAPTURE(seed, index, setup.body->def().name);
        REQUIRE(is_finite(flight));
        // What a millimetre of height is worth, which is the contact solver's resolution.
        REQUIRE(greatest_energy_gain_j(flight) <
                0.001 * 9.81 * setup.body->mass().mass_kg + 1e-5 * flight.samples.front().energy_j);
        REQUIRE(deepest_m < 0.01);
        REQUIRE(flight.result.outcome != Outcome::Timeout);
    }
}

TEST_CASE("Random throws at a tree in a gale end on the ground or a limb or are still on their way") {
    const auto world = land([](double east_m, double) { return 0.7 * east_m; }, Surface::Grass, 8,
                            {.props = {{GENERATE(Prop::Kind::Oak, Prop::Kind::Pine), {0, 0}, 15}}});
    const auto bodies = all_bodies();
    Random random(5);
    for (int index = 0; index < repeats(300); ++index) {
        Release release = any_release(random);
        release.speed_mps /= 5;
        release.height_m += 2;
        const double upwind_deg = opposite_deg(release.heading_deg);
        const FlightRecord flight = recorded({.body = bodies[index % bodies.size()],
                                              .release = release,
                                              .air = {.wind_mps = random.uniform(5, 16),
                                                      .wind_from_deg = upwind_deg,
                                                      .gust = 1.0 * random.below(2)},
                                              .surroundings = world,
                                              .from_m = direction_of(upwind_deg) * random.uniform(0.8, 2)});
        const glm::dvec3& last_m = flight.samples.back().state.position_m;
        CAPTURE(index, flight.setup.body->def().name);
        REQUIRE(is_finite(flight));
        if (flight.result.outcome == Outcome::Rest)
            REQUIRE_FALSE(world->is_clear(last_m, 0.7 * flight.setup.body->size_m()));
        if (flight.result.outcome == Outcome::Timeout)
            REQUIRE(glm::distance(last_m, flight.samples[flight.samples.size() / 2].state.position_m) > 10);
    }
}

} // namespace
} // namespace updraft::test
