#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace updraft::test {
namespace {

std::vector<Variation> arm_ranges() {
    return {vary_speed_with_spin(5, 28), vary("heading", -90, 90), vary("launch", -5, 45),
            vary("hyzer", -40, 40)};
}

double mean_miss_m(const Throw& meant, const glm::dvec2& target_m) {
    const Spread spread = spread_of(Skill::Amateur, *meant.body, meant.release.speed_mps);
    double total_m = 0;
    const auto describe = [&](std::size_t i, Throw& setup) {
        setup.release = spread.attempt(meant.release, 1000 + i);
    };
    for (const Landing& landing : Volley().fly(meant, 400, describe))
        total_m += glm::distance(glm::dvec2(landing.carry->east_m, landing.carry->north_m), target_m);
    return total_m / 400;
}

TEST_CASE("The solver reaches places that some throw in its ranges reaches") {
    Throw base = usual_throw(GENERATE("driver", "javelin"));
    if (GENERATE(false, true)) {
        base.surroundings = load_world("valley");
        base.air = {.wind_mps = 4, .wind_from_deg = 262, .gust = 1};
    }
    Random random(5);
    Volley volley;
    for (int trial = 0; trial < 2; ++trial) {
        Throw known = base;
        for (const Variation& range : arm_ranges()) range.set(known, random.uniform(range.from, range.to));
        const FlightMark target = *fly(known).carry;
        const Solution best =
            solve(volley, base, arm_ranges(), {.target_m = {{target.east_m, target.north_m}}}).front();
        const FlightMark found = *fly(best.setup).carry;
        CHECK(best.is_reached());
        CHECK(std::hypot(found.east_m - target.east_m, found.north_m - target.north_m) < 0.5);
    }
}

TEST_CASE("The farthest throw is no worse than a dense sweep's best") {
    Throw base = usual_throw(GENERATE("frisbee", "driver-understable", "spear"));
    base.air = {.wind_mps = 5, .wind_from_deg = 40};
    const Sweep sweep(base,
                      {vary("launch", 0, 60, 31), vary("hyzer", -60, 60, 21), vary("nose", -10, 10, 11)});
    Volley volley;
    double best_m = 0;
    for (const Landing& landing : sweep.fly(volley, 0, sweep.size()))
        best_m = std::max(best_m, landing.carry->north_m);
    CHECK(solve(volley, base, sweep.variations(), {}).front().landing.carry->north_m >= best_m);
}

TEST_CASE("The farthest throw is along the heading, unless that is free") {
    const Throw base =
        throw_of("driver", {.speed_mps = 25, .spin_rpm = 1050}, {.wind_mps = 9, .wind_from_deg = 90});
    Volley volley;
    const auto farthest = [&](const Variation& heading) {
        return solve(volley, base, {vary("launch", 0, 40), vary("hyzer", -40, 45), heading}, {.effort = 0.1})
            .front()
            .landing.carry.value();
    };
    CHECK(farthest(vary("heading", 90, 90)).east_m > 60);
    Variation turn = vary("heading", 85, 95);
    turn.name = "a caller's own";
    CHECK(farthest(turn).distance_m() > 140);
}

TEST_CASE("A forgiving release lands on the target and scatters less than the others that do") {
    const glm::dvec2 target_m(10, 60);
    Volley volley;
    const Throw base = usual_throw("driver");
    const Solution forgiving =
        solve(volley, base, arm_ranges(), {.target_m = target_m, .forgiving = Skill::Amateur}).front();
    CHECK(forgiving.is_reached());
    const std::vector<Solution> others = solve(volley, base, arm_ranges(), {.target_m = target_m});
    double usual_m = 0;
    for (int i = 0; i < 4; ++i) usual_m += mean_miss_m(others[i].setup, target_m) / 4;
    CHECK(mean_miss_m(forgiving.setup, target_m) < 0.9 * usual_m);
}

TEST_CASE("A spread that is measured from attempts is the one that made them") {
    const Spread spread = spread_of(Skill::Beginner, *golf_disc(), 20);
    std::vector<Release> attempts;
    attempts.reserve(4000);
    for (int draw = 0; draw < 4000; ++draw)
        attempts.push_back(spread.attempt({.speed_mps = 20, .spin_rpm = 800}, draw));
    const Spread measured = *spread_of(attempts);
    CHECK(measured.speed_share == Approx(spread.speed_share).epsilon(0.05));
    CHECK(measured.hyzer_deg == Approx(spread.hyzer_deg).epsilon(0.05));
    CHECK(!spread_of(std::span(attempts).first(1)));
    CHECK(spread_of(Skill::Beginner, *golf_disc(), 10).heading_deg < 0.7 * spread.heading_deg);
}

TEST_CASE("The solver brings a throw to rest at places where some throw rests") {
    Throw base = usual_throw("midrange");
    base.surroundings = load_world("valley");
    base.air = {.wind_mps = 4, .wind_from_deg = 262, .gust = 1};
    Throw known = base;
    known.release = {.speed_mps = 18,
                     .spin_rpm = 730,
                     .heading_deg = GENERATE(-40.0, 10.0),
                     .launch_deg = 9,
                     .hyzer_deg = 15};
    const FlightMark target = fly(known).end;
    Volley volley;
    const Solution best = solve(volley, base, arm_ranges(),
                                {.target_m = {{target.east_m, target.north_m}}, .until = Until::Rest})
                              .front();
    const FlightMark found = fly(best.setup).end;
    CHECK(best.is_reached());
    CHECK(best.landing.end == found);
    CHECK(std::hypot(found.east_m - target.east_m, found.north_m - target.north_m) < 0.5);
}

TEST_CASE("The solver passes a gate and a ceiling that some throw passes") {
    Throw known = usual_throw("fairway");
    known.release = {.speed_mps = 21,
                     .spin_rpm = known.body->usual_spin_rpm(21),
                     .heading_deg = 20,
                     .launch_deg = 10,
                     .hyzer_deg = 22};
    const FlightRecord flight = recorded(known);
    const glm::dvec3 middle_m = flight.samples.at(400).state.position_m;
    const FlightMark& carry = flight.result.carry.value();
    const Goal goal{.target_m = {{carry.east_m, carry.north_m}},
                    .gate = Gate{middle_m, 1, middle_m.z + 0.5},
                    .ceiling_m = flight.result.apex_m + 0.3};
    Volley volley;
    const Solution best = solve(volley, usual_throw("fairway"), arm_ranges(), goal).front();
    CHECK(best.is_reached());
    const FlightRecord found = recorded(best.setup);
    CHECK(found.result.apex_m < goal.ceiling_m);
    const auto from_gate_m = [&](const FlightSample& sample) {
        return glm::distance(glm::dvec2(sample.state.position_m), glm::dvec2(middle_m));
    };
    const FlightSample passing = std::ranges::min(found.samples, {}, from_gate_m);
    CHECK(from_gate_m(passing) < 0.5);
    CHECK(passing.state.position_m.z < middle_m.z + 0.5);
}

TEST_CASE("The solver says by how much it misses a gate or a ceiling that no throw passes") {
    Volley volley;
    const Throw base = usual_throw("driver");
    const Solution low =
        solve(volley, base, {vary("launch", 0, 20)}, {.effort = 0.05, .ceiling_m = 1}).front();
    CHECK(!low.is_reached());
    CHECK(low.over_ceiling_m == Approx(fly(low.setup).apex_m - 1).margin(0.01));
    const Solution behind =
        solve(volley, base, {vary("launch", 0, 20)}, {.effort = 0.05, .gate = Gate{{0, -20}, 3}}).front();
    CHECK(behind.gate_miss_m > 20);
    CHECK_THROWS_WITH(solve(volley, base, {}, {.gate = Gate{{0, 0}, 3}}), mentions("gate's distance"));
    CHECK_THROWS_WITH(solve(volley, base, {}, {.holes_out = true}), mentions("basket"));
}

TEST_CASE("Past its deadline the solver flies one throw, and it reports progress that only grows") {
    Volley volley;
    const Goal goal{.target_m = {{0, 900}}, .until = Until::Rest};
    const std::vector<Solution> late =
        solve(volley, usual_throw("driver"), arm_ranges(), goal, ProgressMonitor().within(-1));
    REQUIRE(late.size() == 1);
    CHECK(late[0].landing.end == fly(late[0].setup).end);
    CHECK(!late[0].is_reached());

    std::vector<double> shares;
    solve(volley, usual_throw("driver"), arm_ranges(), {.effort = 0.05},
          {.on_progress = [&](double share) { shares.push_back(share); }});
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.at(shares.size() - 1) > 0.5);
}

} // namespace
} // namespace updraft::test
