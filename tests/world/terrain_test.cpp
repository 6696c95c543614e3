#include "core/geometry.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <algorithm>

namespace updraft::test {
namespace {

TEST_CASE("Each cell is two triangles cut from south-west to north-east") {
    const Terrain terrain({2, 2, {10, 20}, {0, 4, 0, 0}});
    CHECK(terrain.height_m({5, -10}) == Approx(4));
    CHECK(terrain.height_m({2.5, -5}) == Approx(2));
    CHECK(terrain.height_m({-2.5, 5}) == within(1e-9, 0));
    CHECK(glm::distance(terrain.normal({2.5, -5}), glm::normalize(glm::dvec3(-0.4, 0.2, 1))) < 1e-6);
}

TEST_CASE("Beyond its edge the terrain is its own mirror image") {
    const auto world = land([](double east_m, double north_m) { return 0.1 * east_m + 0.05 * north_m; });
    CHECK(world->height_m({128 + 30, 10}) == within(1e-4, world->height_m({128 - 30, 10})));
    CHECK(world->height_m({4, -128 - 50}) == within(1e-4, world->height_m({4, -128 + 50})));
}

TEST_CASE("A sweep finds a ridge that both of its ends are clear of") {
    const auto world = land([](double, double north_m) { return north_m == 1 ? 5 : 0; }, Surface::Rock, 0.25);
    const Contact contact = world->sweep({0.3, -9, 2.5}, {0.4, 11, 2.5}, 0).value();
    CHECK(contact.point_m.y == within(1e-5, 0.875));
    CHECK(contact.normal.y < -0.99);
    CHECK(contact.surface == Surface::Rock);
    CHECK_FALSE(world->sweep({0.3, -9, 5.1}, {0.4, 11, 5.1}, 0));
}

TEST_CASE("A caller's own ground needs only its height") {
    struct Terrace : Surroundings {
        double height_m(const glm::dvec2& place_m) const override {
            return 40 + std::clamp(0.3 * (place_m.y - 8), 0.0, 1.0);
        }
    };
    Throw setup = usual_throw("frisbee");
    setup.surroundings = std::make_shared<Terrace>();
    const FlightRecord flight = recorded(setup);
    CHECK(flight.result.outcome == Outcome::Rest);
    CHECK(flight.samples.back().state.position_m.z == within(0.03, 41));
}

TEST_CASE("A trunk stops a disc and a crown slows it") {
    const auto carry_m = [](double height_m, std::vector<Prop> props) {
        Throw setup = throw_of("frisbee", {.speed_mps = 22, .spin_rpm = 900, .height_m = height_m});
        setup.surroundings = level_land(Surface::Grass, {.props = std::move(props)});
        return fly(setup);
    };
    const Prop oak{Prop::Kind::Oak, {0, 5}, 10};
    CHECK(carry_m(1.5, {oak}).carry.value().north_m == within(0.1, 5 - 0.28 - 0.13));
    CHECK(carry_m(1.5, {oak}).end.north_m < 5);
    // This line passes through the crown's edge, beyond the limbs.
    const double through_leaves_m =
        carry_m(6.5, {{Prop::Kind::Oak, {3.6, 5}, 10}}).carry.value().distance_m();
    CHECK(through_leaves_m > 15);
    CHECK(through_leaves_m < 0.9 * carry_m(6.5, {}).carry.value().distance_m());
}

TEST_CASE("No ground within a sphere stands in front of its bounding plane") {
    Random random(4);
    Heightmap map{.columns = 9, .rows = 9, .cell_m = {1, 0.6}};
    for (int point = 0; point < 81; ++point)
        map.heights_m.push_back(static_cast<float>(random.uniform(100, 101)));
    const Terrain terrain(map);
    double most_in_front_m = -1;
    for (int trial = 0; trial < 2000; ++trial) {
        const glm::dvec2 centre_m{random.uniform(-6, 6), random.uniform(-6, 6)};
        const double radius_m = random.uniform(0.01, 0.5);
        const SurfacePlane plane =
            terrain.bounding_plane({centre_m, terrain.height_m(centre_m)}, radius_m).value();
        const glm::dvec2 place_m = centre_m + glm::dvec2(direction_of(random.uniform(0, 360))) * radius_m;
        most_in_front_m =
            std::max(most_in_front_m,
                     glm::dot(glm::dvec3(place_m, terrain.height_m(place_m)) - plane.point_m, plane.normal));
    }
    CHECK(most_in_front_m <= 0);
    CHECK(most_in_front_m > -0.001);
}

} // namespace
} // namespace updraft::test
