#include "game/contest.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scenes.hpp"
#include "support/test_game.hpp"

namespace updraft::test {
namespace {

TEST_CASE("Cloths on worker threads move as each would alone") {
    const Air air{.wind_mps = 6, .gust = 1};
    TestGame three(load_world("flat"), air);
    TestGame one(load_world("flat"), air);
    for (const double east_m : {0, 5, 10})
        three.game.apply(game::PlantCloth{{{.foot_m = {east_m, 3, 0}, .columns = 8, .rows = 6}, {}}});
    one.game.apply(game::PlantCloth{{three.game.sandbox().cloth_system().cloths()[0].cloth.def(), {}}});
    three.wait(0.5);
    one.wait(0.5);
    CHECK(three.game.sandbox().cloth_system().cloths()[0].cloth.position_m(7, 5) ==
          one.game.sandbox().cloth_system().cloths()[0].cloth.position_m(7, 5));
}

TEST_CASE("The computer plans while the game runs and the player's keys cannot throw for it") {
    TestGame played(small_course());
    game::Contest contest(
        {{.sport = sport::Sport::Targets, .people = 0, .computers = 1}, played.game.sandbox().world()},
        played.game, false, test_jobs());
    played.press(game::Press::Next, 3);
    CHECK(played.game.phase() == game::Phase::Aim);
    REQUIRE(eventually([&] {
        played.wait(0.1);
        contest.update(0.1);
        return played.game.phase() == game::Phase::Flight;
    }));
    played.game.finish_throws();
    contest.rule(played.take<game::ThrowEnded>().at(0));
    CHECK(contest.ruling().value().score >= 2);
}

} // namespace

} // namespace updraft::test
