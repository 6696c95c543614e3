// The library's answer to a caller's mistakes is an InputError, and never a crash or a NaN.

#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <updraft/updraft.hpp>

#include <array>
#include <cmath>
#include <memory>

namespace updraft::test {
namespace {

// A map with nothing past its northern edge.
class Cliff final : public Surroundings {
public:
    double height_m(const glm::dvec2& place_m) const override { return place_m.y < 10 ? 0 : NAN; }
};

TEST_CASE("A flight refuses what is not a number") {
    Throw setup = usual_throw("driver");
    CHECK_THROWS_AS(release_state({}), InputError);
    CHECK_THROWS_AS(Flight(setup, {.velocity_mps = {NAN, 0, 0}}), InputError);
    CHECK_THROWS_AS(Flight(setup, {.attitude = {0, 0, 0, 0}}), InputError);
    CHECK_THROWS_AS(Flight(setup).push({0, NAN, 0}, {}), InputError);
    setup.surroundings = std::make_shared<const Cliff>();
    setup.air.wind_mps = GENERATE(0, 3);
    CHECK_THROWS_WITH(fly(setup), mentions("height_m"));
    CHECK_THROWS_WITH(Volley(1).fly(setup, 1, [](std::size_t, Throw&) {}), mentions("height_m"));
}

TEST_CASE("A cloth refuses points and steps that do not exist and stands still in a paused game") {
    Cloth cloth({});
    const Wind wind({.wind_mps = 5});
    CHECK_THROWS_AS(Wind({.wind_mps = NAN}), InputError);
    CHECK_THROWS_AS(cloth.position_m(24, 0), InputError);
    CHECK_THROWS_AS(cloth.velocity_mps(0, -1), InputError);
    CHECK_THROWS_AS(cloth.step(wind, Cliff(), NAN, 0.01), InputError);
    CHECK_THROWS_AS(cloth.step(wind, Cliff(), 0, 0.01, std::array<Flight*, 1>{}), InputError);
    CHECK_THROWS_AS(Cloth({.foot_m = {0, 20, 0}}).step(wind, Cliff(), 0, 0.01), InputError);
    CHECK_THROWS_AS(Cloth({.foot_m = {0, 0, NAN}}), InputError);
    cloth.step(wind, Cliff(), 0, 0);
    CHECK(cloth.velocity_mps(23, 0) == glm::vec3(0));
}

TEST_CASE("Sweeps and the solver refuse what they cannot fly") {
    Volley volley(1);
    const Throw base = usual_throw("driver");
    const Sweep sweep(base, {vary("launch", 0, 30, 4)});
    CHECK_THROWS_AS(sweep.at(4), InputError);
    CHECK_THROWS_AS(sweep.value(0, 1), InputError);
    CHECK_THROWS_AS(sweep.fly(volley, 2, 3), InputError);
    CHECK_THROWS_AS(Sweep(base, {Variation{"no setter"}}), InputError);
    CHECK_THROWS_AS(volley.fly(base, 1, {}), InputError);
    CHECK_THROWS_AS(solve(volley, {}, {vary_speed_with_spin(5, 20)}, {}), InputError);
    CHECK_THROWS_AS(solve(volley, base, sweep.variations(), {.target_m = {{NAN, 0}}}), InputError);
    CHECK_THROWS_WITH(vary("launch_deg", 0, 1), mentions("heading, launch, hyzer"));
}

TEST_CASE("Empty definitions and impossible air are refused") {
    CHECK_THROWS_AS(SpearPart().section_m(0.5), InputError);
    CHECK_THROWS_AS(Hole().tee_m(), InputError);
    CHECK_THROWS_AS(air_density_kgm3(50000, 0), InputError);
}

} // namespace

} // namespace updraft::test
