#include "search/guess.hpp"
#include "search/search.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <functional>
#include <vector>

namespace updraft::test {
namespace {

// This cost looks at each throw without flying it, and counts them.
search::Cost counted_cost(std::size_t& throws, const std::function<double(const Release&)>& cost_of) {
    return [&throws, cost_of](std::size_t count, const Volley::Describe& describe) {
        std::vector<double> costs(count);
        for (std::size_t index = 0; index < count; ++index) {
            Throw setup;
            describe(index, setup);
            costs[index] = cost_of(setup.release);
        }
        throws += count;
        return costs;
    };
}

TEST_CASE("The guess follows a flight of over 20 s to its end") {
    Throw setup = usual_throw("shot");
    setup.air.gravity_mps2 = 0.5;
    setup.surroundings = load_world("flat");
    const FlightMark carry = fly(setup).carry.value();
    REQUIRE(carry.time_s > 22);
    CHECK(search::carry_place_m(setup).y == within(1, carry.north_m));
}

TEST_CASE("A search refines both styles side by side, and keeps clear of a cliff by its scatter") {
    // More speed is better up to 20 m/s, and a disaster beyond it. A forehand is a little better.
    const auto cost_of = [](const Release& release) {
        return (release.speed_mps > 20 ? 100 : -release.speed_mps) -
               (release.style == Style::RightForehand ? 1 : 0);
    };
    std::size_t throws = 0;
    const search::Judge judge{
        counted_cost(throws, cost_of),
        [](std::size_t draw, Throw& setup) { setup.release.speed_mps += draw == 0 ? -2 : 2; }, 2};
    const Throw backhand;
    const Throw forehand{.release = {.style = Style::RightForehand}};
    search::Search search({vary("speed", 5, 30)});
    const std::vector<search::Candidate> found =
        search.refine(search.rank({{&backhand, {0.4}}, {&forehand, {0.2}}}, judge), judge,
                      {.step = 0.1, .rounds = {{2, 12}}});
    const Release best = search.throw_of(found.at(0)).release;
    CHECK(best.style == Style::RightForehand);
    CHECK(best.speed_mps == within(0.05, 18));
    CHECK(found.at(0).cost == within(0.05, -19));
    CHECK(found.at(1).cost == within(0.05, -18));
}

TEST_CASE("A race spends its attempts on the finalists, and sees through a lucky start") {
    // The launch is a candidate's steady cost. The one with the lowest goes wrong from its second attempt on.
    const auto scatter = [](std::size_t draw, Throw& setup) {
        if (setup.release.launch_deg == 1 && draw > 0) setup.release.launch_deg = 9;
    };
    std::size_t throws = 0;
    const search::Judge judge{counted_cost(throws, &Release::launch_deg), scatter};
    std::vector<Throw> bases;
    for (const double launch_deg : {5, 3, 1, 2, 6, 4})
        bases.push_back({.release = {.launch_deg = launch_deg}});
    std::vector<search::Candidate> candidates(bases.size());
    for (std::size_t i = 0; i < bases.size(); ++i) candidates[i].base = &bases[i];

    const search::Candidate winner = search::Search().race(candidates, judge, 4);
    CHECK(winner.base == &bases[3]);
    CHECK(winner.cost == 2);
    CHECK(throws == 6 + 4 + 2 * 2);
}

} // namespace
} // namespace updraft::test
