#include "support/catch.hpp"
#include "support/json.hpp"
#include "support/scenes.hpp"

namespace updraft::test {
namespace {

TEST_CASE("wind gives the mean wind at each place, in order") {
    const auto level = sim_json("wind --wind 5 --wind-from 90 --at 3,4,2 --at=-3,4,10")["points"];
    REQUIRE(level.size() == 2);
    CHECK(level[0]["east_mps"].get<double>() == within(1e-4, -5));
    CHECK(level[0]["up_mps"] == 0);
    CHECK(level[1]["east_mps"] < -6.5);

    const Scratch scratch;
    const std::string cliff = "wind --world headland --wind 5 --at -165,-3,5 --wind-from ";
    CHECK(sim_json(cliff + "270", {"--plot", scratch.path("wind.svg")})["points"][0]["up_mps"] > 3);
    CHECK_THAT(contents(scratch.path("wind.svg")), mentions("orange rises"));
    CHECK(sim_json(cliff + "90")["points"][0]["up_mps"] < 0);
}

TEST_CASE("round takes another wind") {
    const Scratch scratch;
    const std::string round = "round --seed 1 --world flat --wind-from ";
    const Words course{"--course", scratch.write("small.toml", small_course_file)};
    CHECK(run_sim(round + "90 --wind 3", course).code == 0);
    CHECK(run_sim(round + "90 --wind 500", course).code == 2);
    CHECK(sim_json(round + "0 --wind 25", course)["over_par"] >
          sim_json(round + "0 --wind 0", course)["over_par"]);
}

TEST_CASE("wind refuses a place that is not three numbers above the ground") {
    const std::string place = GENERATE("1,2", "1,2,3,4", "1,2,-1", "1,north,2", "1e30,0,2", "1,2,nan");
    const Finished run = run_sim("wind --at", {place});
    CHECK(run.code == 2);
    CHECK_THAT(run.errors, mentions("--at"));
}

} // namespace
} // namespace updraft::test
