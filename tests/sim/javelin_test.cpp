#include "support/catch.hpp"
#include "support/json.hpp"
#include "support/scenes.hpp"

#include <array>
#include <cmath>
#include <string>

namespace updraft::test {
namespace {

TEST_CASE("The official distance is to the tip's mark and a foul has none") {
    // In a vacuum the javelin keeps its attitude, 30 degrees nose down.
    const auto dropped = sim_json("throw --body javelin --speed 10 --nose -30 --height 3 --air-density 0");
    const double tip_m = dropped["tip_mark"]["north_m"];
    CHECK(tip_m - dropped["carry"]["north_m"].get<double>() ==
          within(0.001, load_body("javelin")->balance_point_m() * std::sqrt(0.75)));
    CHECK(dropped["official_distance_m"].get<double>() == within(0.0051, tip_m - 0.005));
    CHECK_THAT(run_sim("throw --body javelin").output, mentions("official"));

    const auto tail_first = sim_json("throw --body javelin --speed 8 --nose 25");
    CHECK(tail_first["official_distance_m"].is_null());
    CHECK_FALSE(sim_json("throw --body driver").contains("official_distance_m"));
}

TEST_CASE("A spear with twice the mass flies as its own does in half the air") {
    const auto heavy = sim_json("throw --body javelin-400 --mass 800g --air-density 2")["carry"];
    const auto own = sim_json("throw --body javelin-400 --air-density 1")["carry"];
    CHECK(heavy["north_m"].get<double>() == within(0.001, own["north_m"]));
    CHECK(sim_json("throw --body javelin-400 --air-density 2")["carry"] != own);
}

TEST_CASE("With a speed that falls as the angle rises the solver advises an athlete's angle") {
    const std::string question = "solve --body javelin --speed 28 --launch 20:50 --nose=-10:10 --farthest";
    CHECK(sim_json(question)["release"]["launch"].get<double>() > 40);
    const auto release = sim_json(question + " --speed-drop 0.13")["release"];
    const double launch_deg = release["launch"];
    CHECK(launch_deg == within(3, 34));
    CHECK(release["speed"].get<double>() == within(1e-9, 28 - 0.13 * (launch_deg - 35)));

    const auto swept =
        sim_json("sweep --body javelin --speed 28 --launch 10:20:2 --speed-drop 0.1 --speed-at 30");
    CHECK(swept["best"]["release"]["speed"].get<double>() == within(1e-9, 29));
}

TEST_CASE("The solver can be told that a javelin must land tip first") {
    const std::string question = "solve --body javelin --speed 14.5 --speed-drop 0.13 --farthest --launch ";
    CHECK(sim_json(question + "20:50")["result"]["tip_first"] == false);
    const auto fair = sim_json(question + "20:50 --tip-first")["result"];
    CHECK(fair["official_distance_m"].get<double>() > 15);
    const Finished none = run_sim("solve --body spear --speed 9 --launch 40:45 --farthest --tip-first");
    CHECK(none.code == 1);
    CHECK_THAT(none.errors, mentions("no throw in these ranges lands tip first"));
}

TEST_CASE("A speed drop or a spear's mass that makes no sense is refused") {
    using Case = std::array<std::string, 2>;
    const Case bad = GENERATE(
        Case{"solve --farthest --nose 0:5 --speed-drop 0.1", "a span of --launch"},
        Case{"solve --farthest --launch 0:40 --speed 5:9 --speed-drop 0.1", "one --speed"},
        Case{"solve --farthest --launch 0:40 --speed-at 30", "--speed-at needs --speed-drop"},
        Case{"solve --farthest --launch 0:40 --speed-drop -1", "--speed-drop must be from 0 to 1"},
        Case{"solve --farthest --launch 0:40 --speed-drop 0.1 --speed-at 200", "--speed-at must be from"},
        Case{"solve --farthest --launch 0:40 --tip-first", "needs a spear"},
        Case{"throw --body javelin --mass 1g", "the part 'grip'"});
    const Finished finished = run_sim(bad[0]);
    CHECK(finished.code == 2);
    CHECK_THAT(finished.errors, mentions(bad[1]));
}

} // namespace
} // namespace updraft::test
