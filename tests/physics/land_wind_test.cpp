#include "physics/land/cosine_transform.hpp"
#include "support/blowing.hpp"
#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "support/scenes.hpp"

#include <hwy/targets.h>

#include <cmath>
#include <numbers>
#include <vector>

namespace updraft::test {
namespace {

double hill_m(double east_m, double north_m) {
    return 20 * std::exp2(-(east_m * east_m + north_m * north_m) / (40 * 40));
}

glm::dvec3 mean_at(const Surroundings& ground, const glm::dvec2& place_m, double from_deg,
                   double height_m = 2) {
    return Wind({.wind_mps = 1, .wind_from_deg = from_deg})
        .mean_mps({place_m, ground.height_m(place_m) + height_m}, ground);
}

// This is a library caller's own ground, far from the origin and high up.
struct OwnHill final : Surroundings {
    static constexpr glm::dvec2 top_m{5000, -7000};

    double height_m(const glm::dvec2& place_m) const override {
        return 3000 + hill_m(place_m.x - top_m.x, place_m.y - top_m.y);
    }
    const LandWind* land_wind() const override { return wind ? &*wind : nullptr; }

    std::optional<LandWind> wind;
};

TEST_CASE("The cosine transform is the sum that defines it") {
    const glm::ivec2 points(9, 5);
    std::vector<float> values(45);
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = std::sin(static_cast<float>(i * i));
    std::vector<float> first = values;
    std::vector<float> second = values;
    land::cosine_transform(points, first, second);
    const auto term = [](int index, int wave, int count) {
        return (index == 0 || index == count - 1 ? 1 : 2) *
               std::cos(std::numbers::pi * index * wave / (count - 1));
    };
    for (int wave = 0; wave < 45; ++wave) {
        double sum = 0;
        for (int i = 0; i < 45; ++i) sum += values[i] * term(i % 9, wave % 9, 9) * term(i / 9, wave / 9, 5);
        CHECK(first[wave] == within(1e-4, sum));
        CHECK(second[wave] == within(1e-4, sum));
    }
}

TEST_CASE("Level land with no trees leaves the wind's bits alone") {
    const auto level = level_land(Surface::Grass);
    CHECK(level->land_wind() == nullptr);
    const Wind wind({.wind_mps = 7, .wind_from_deg = 250, .gust = 1});
    CHECK(wind.velocity_mps({3, 4, 5}, *level, 6) == wind.velocity_mps({3, 4, 5}, 5, 6));
}

TEST_CASE("From every direction the wind climbs a hill, speeds over it, and sinks and slackens behind it") {
    const auto hill = land(hill_m, Surface::Grass, 8);
    const double from_deg = GENERATE(0, 37, 90, 135, 200, 307.5, 359.9, 360);
    const glm::dvec2 upwind(std::sin(glm::radians(from_deg)), std::cos(glm::radians(from_deg)));
    CHECK(mean_at(*hill, 30.0 * upwind, from_deg).z > 0.3);
    CHECK(glm::length(mean_at(*hill, {}, from_deg)) == within(0.05, glm::length(mean_at(*hill, {}, 270))));
    CHECK(glm::length(mean_at(*hill, {}, from_deg)) > 1.6);
    CHECK(mean_at(*hill, -30.0 * upwind, from_deg).z < -0.1);
    CHECK(glm::length(mean_at(*hill, -65.0 * upwind, from_deg)) < 0.5);
    CHECK(glm::distance(mean_at(*hill, 400.0 * upwind, from_deg), glm::dvec3(-upwind, 0)) < 0.02);
}

TEST_CASE("The wind has no jump with direction, with height, or beyond the map's edge") {
    const auto hill = land(hill_m, Surface::Grass, 2, {.props = {{Prop::Kind::Oak, {-20, 10}, 14}}});
    for (int step = 0; step < 1600; ++step) {
        CAPTURE(step);
        const double at = step * 0.25;
        const double next = at + 0.01;
        CHECK(glm::distance(mean_at(*hill, {30, 5}, std::fmod(at, 360)),
                            mean_at(*hill, {30, 5}, std::fmod(next, 360))) < 0.002);
        CHECK(glm::distance(mean_at(*hill, {50, 5}, 260, 2 + at), mean_at(*hill, {50, 5}, 260, 2 + next)) <
              0.005);
        CHECK(glm::distance(mean_at(*hill, {at, 5}, 260), mean_at(*hill, {next, 5}, 260)) < 0.005);
    }
}

TEST_CASE("A caller's own ground bends the wind as a world of its shape does") {
    OwnHill own;
    CHECK(mean_at(own, OwnHill::top_m, 270).x == within(1e-4, 1));
    own.wind.emplace(own, LandWindDef{.area = {OwnHill::top_m}}, test_jobs());
    const auto hill = land(hill_m, Surface::Grass, 8);
    for (const double east_m : {-30, 0, 60})
        CHECK(glm::distance(mean_at(own, OwnHill::top_m + glm::dvec2(east_m, 0), 270),
                            mean_at(*hill, {east_m, 0}, 270)) < 0.15);
    CHECK(mean_at(own, {}, 270).x == within(1e-4, 1));
    CHECK_THROWS_WITH(LandWind(own, {.area = {.size_m = {0, 1}}}, test_jobs()),
                      mentions("size of the land's area"));
    CHECK_THROWS_WITH(LandWind(own, {.crowns = {{.height_m = NAN}}}, test_jobs()),
                      mentions("crown's height"));
}

TEST_CASE("The wind climbs a cliff steeply, and does not pour down it") {
    const auto headland = load_world("headland");
    const auto slope = [&](double from_deg) {
        const glm::dvec3 wind_mps = mean_at(*headland, {-162, -3}, from_deg);
        return wind_mps.z / glm::length(glm::dvec2(wind_mps));
    };
    CHECK(slope(270) > 0.7);
    CHECK(slope(90) == within(0.1, -0.26));
}

TEST_CASE("A flag hangs in a wood, and flies outside it") {
    WorldDef wood;
    for (int tree = 0; tree < 200; ++tree)
        wood.props.push_back({Prop::Kind::Pine, {-10 - 5 * (tree % 10), -50 + 5 * (tree / 10)}, 12});
    const auto world = level_land(Surface::Grass, wood);
    const auto corner_height_m = [&](double from_deg) {
        Cloth flag({.columns = 12, .rows = 8});
        blow(flag, {.wind_mps = 6, .wind_from_deg = from_deg}, 3, *world);
        return flag.position_m(11, 0).z;
    };
    CHECK(corner_height_m(270) < corner_height_m(90) - 0.3);
}

TEST_CASE("A flight meets the land's wind, alike alone and in a volley, on any threads and instruction set") {
    Throw setup = throw_of("frisbee", {.speed_mps = 12, .spin_rpm = 1000, .heading_deg = 270},
                           {.wind_mps = 6, .wind_from_deg = 262, .gust = 1});
    setup.surroundings = load_world("headland");
    setup.from_m = {-159, -3};
    const FlightRecord flight = recorded(setup);
    const Wind wind(setup.air);
    for (std::size_t step = 0; step < 720; step += 13) {
        const FlightSample& sample = flight.samples.at(step);
        CHECK(glm::distance(sample.wind_mps, wind.velocity_mps(sample.state.position_m, *setup.surroundings,
                                                               sample.time_s)) < 0.3);
    }

    Flight first(setup);
    for (int step = 0; step < 333; ++step) first.step();
    Flight second(setup);
    second.restore(first.save());
    while (!second.ended()) second.step();
    CHECK(second.result().end.east_m == flight.result.end.east_m);

    setup.surroundings = load_world("headland", {}, test_jobs());
    const Sweep sweep(setup, {vary("wind-from", 262, 82, 19)});
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        CAPTURE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        Volley volley(test_jobs());
        const std::vector<Landing> landings = sweep.fly(volley, 0, sweep.size());
        CHECK(landings.front().carry.value().east_m == flight.result.carry.value().east_m);
        for (std::size_t i = 0; i < landings.size(); ++i)
            CHECK(landings[i].carry.value().north_m == fly(sweep.at(i)).carry.value().north_m);
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace
} // namespace updraft::test
