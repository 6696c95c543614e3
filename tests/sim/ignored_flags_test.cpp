// A flag that can change nothing gets a warning, and the command still runs.
#include "formats/text.hpp"
#include "support/catch.hpp"
#include "support/json.hpp"
#include "support/scenes.hpp"

namespace updraft::test {
namespace {

TEST_CASE("A flag that has no effect is named with the reason") {
    const auto [arguments, words] = GENERATE(table<std::string, std::string>(
        {{"throw --cell-size 3", "--cell-size has no effect, since this world has no heightmap"},
         {"throw --height-unit ft", "--height-unit has no effect"},
         {"throw --water-level=-5", "--water-level floods nothing"},
         {"throw --body spear --style rhfh", "--style has no effect on a spear"},
         {"throw --body spear --hyzer 5", "--hyzer has no effect on a spear"},
         {"throw --gust 1", "--gust has no effect with no wind"},
         {"throw --wind 3 --seed 4", "--seed has no effect with no gusts"},
         {"throw --speed 5 --speed 6", "--speed is given more than once"},
         {"throw --json --units imperial", "--units has no effect"},
         {"cloth --seconds 0.1 --fade 0.5", "--fade has no effect without --model particles"}}));
    const Finished finished = run_sim(arguments);
    CHECK(finished.code == 0);
    CHECK_THAT(finished.errors, mentions(words));
}

TEST_CASE("A flag that acts gets no warning") {
    CHECK(
        run_sim(GENERATE("throw --wind 3 --gust 1 --seed 4 --style lhbh", "sweep --wind 0:5:2 --wind-from 90",
                         "cloth --seconds 0.1 --wind 3 --seed 2 --model particles --fade 0.5"))
            .errors.empty());
}

TEST_CASE("A grid of real heights says that it takes no height range") {
    const Scratch scratch;
    const std::string grid = scratch.write("a.asc", "ncols 2 nrows 2 cellsize 10 1 2 3 4");
    CHECK_THAT(run_sim("throw --height-range 50 --columns 2 --world", {grid}).errors,
               mentions("--height-range has no effect") && mentions("--columns has no effect"));
    CHECK_THAT(
        run_sim("throw --world", {grid, "--course", scratch.write("far.toml", small_course_file)}).errors,
        mentions("basket_m = [0, 20] is beyond the edge of the map"));
}

TEST_CASE("The line of what was found is flags that throw takes") {
    const std::string output =
        run_sim("sweep --from=-20:-10:2,5 --hyzer=-9:-5:2 --wind 2 --gust 1 --seed 4000000001:4000000002:2")
            .output;
    const std::string found(trimmed(output.substr(output.find("found") + 5)));
    CHECK_THAT(found, mentions("--seed 400000000") && mentions("--from=-"));
    CHECK(run_sim("throw " + found).code == 0);
}

TEST_CASE("Flight numbers may stand between commas or spaces") {
    CHECK(sim_json("throw", {"--body", GENERATE("12, 5, -1.5, 3", "12 5 -1,5 3", "12,5,-1.5,3",
                                                "12 | 5 | -1.5 | 3")}) ==
          sim_json("throw --body 12/5/-1.5/3"));
}

TEST_CASE("A plot holds no character that XML forbids") {
    const Scratch scratch;
    const std::string body = scratch.write("disc.toml", replaced(golf_disc_file, "My driver", "a\\uFFFFb"));
    REQUIRE(run_sim("throw", {"--body", body, "--plot", scratch.path("plot.svg")}).code == 0);
    CHECK_THAT(contents(scratch.path("plot.svg")), mentions("a b") && !mentions("\xEF\xBF\xBF"));
}

} // namespace
} // namespace updraft::test
