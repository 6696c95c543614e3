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
        best_m = std::max(best_m, landing.carry->distance_m());
    CHECK(solve(volley, base, sweep.variations(), {}).front().landing.carry->distance_m() >= best_m);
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

} // namespace
} // namespace updraft::test
