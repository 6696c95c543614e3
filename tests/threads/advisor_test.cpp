#include "core/random.hpp"
#include "lab/advisor.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/test_game.hpp"

#include <cmath>
#include <numbers>
#include <optional>
#include <vector>

namespace updraft::test {
namespace {

lab::Advice wait_for_advice(lab::Advisor& advisor, const game::Game& game) {
    std::optional<lab::Advice> advice;
    REQUIRE(eventually([&] { return (advice = advisor.update(game, {})).has_value(); }));
    return advice.value();
}

TEST_CASE("The cloud's outlines of a normal scatter have the areas of its ellipses") {
    QuickRandom random(4);
    std::vector<glm::dvec2> places_m(4000);
    for (glm::dvec2& place_m : places_m) {
        const double along = random.normal();
        place_m = {50 + 2 * random.normal() + 3 * along, 8 * along};
    }
    for (const lab::Outline& outline : lab::outlines_of(places_m))
        CHECK(outline.area_m2 ==
              Approx(-2 * std::log(1 - outline.share) * std::numbers::pi * 2 * 8).epsilon(0.08));
}

TEST_CASE("The cloud follows the latest aim and is tighter for a better thrower") {
    TestGame played(load_world("flat"), {.wind_mps = 2, .gust = 1});
    played.press(game::Press::Next);
    lab::Advisor advisor(test_jobs());
    const auto area_m2 = [&](Skill skill, double heading_deg) {
        const lab::Watchlist watchlist{spread_of(skill, *played.game.in_hand().body, 14), {}};
        advisor.update(played.game, watchlist);
        played.set("heading", heading_deg);
        REQUIRE(eventually([&] {
            advisor.update(played.game, watchlist);
            return advisor.cloud() && advisor.cloud()->places_m[0].x * heading_deg > 1000;
        }));
        return advisor.cloud()->outlines[1].area_m2;
    };
    const double beginner_m2 = area_m2(Skill::Beginner, 90);
    CHECK(beginner_m2 > 2 * area_m2(Skill::Professional, -90));
}

TEST_CASE("A found throw lands on the spot even after the gusts have moved on") {
    TestGame played(load_world("flat"), {.wind_mps = 4, .gust = 1});
    lab::Advisor advisor(test_jobs());
    advisor.find(played.game, {glm::dvec2(8, 25), Skill::Beginner}, {});
    const Solution found = wait_for_advice(advisor, played.game).solution;
    CHECK(found.setup.release.speed_mps <= top_speed_mps(Skill::Beginner, *found.setup.body));
    played.game.apply(game::LoadThrow{found.setup});
    played.wait(3);
    played.press(game::Press::Next, 2);
    played.game.sandbox().finish_throws();
    const FlightMark carry = played.take<game::ThrowEnded>().at(0).result.carry.value();
    CHECK(std::hypot(carry.east_m - 8, carry.north_m - 25) < 0.5);
}

TEST_CASE("A heat map's cell is the carry of its throw") {
    Volley volley;
    Throw setup = TestGame().game.next_throw();
    const lab::HeatMap map = lab::fly_heat_map(volley, setup, {&parameter("speed"), &parameter("launch")});
    setup.release.speed_mps = map.across.value(20);
    setup.release.launch_deg = map.upward.value(7);
    CHECK(map.distances_m.at(7 * map.across.count + 20) == within(0.05, fly(setup).carry.value().north_m));
}

} // namespace

} // namespace updraft::test
