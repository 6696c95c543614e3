// --until rest, and the solver's holes and limits.
#include "formats/text.hpp"
#include "support/catch.hpp"
#include "support/json.hpp"

#include <fmt/core.h>

namespace updraft::test {
namespace {

const std::string any_drive =
    " --body fairway --speed 5:28 --heading=-180:180 --launch=-10:35 --hyzer=-30:40";

TEST_CASE("A sweep and a batch until rest end where throw does") {
    const Scratch scratch;
    const std::string flags = " --world valley --wind 4 --gust 1 --body driver --speed 22";
    const auto single = sim_json("throw --launch 12" + flags);
    const std::string ending =
        fmt::format(",{},{},{}", single["end"]["east_m"].get<double>(),
                    single["end"]["north_m"].get<double>(), single["outcome"].get<std::string>());
    run_sim("sweep --until rest --launch 8:12:2" + flags, {"--out", scratch.path("rows.csv")});
    CHECK_THAT(contents(scratch.path("rows.csv")),
               mentions("carry_distance_m,end_east_m,end_north_m,outcome\n") && mentions(ending + "\n"));
    CHECK_THAT(
        run_sim("batch --until rest" + flags, {scratch.write("in.csv", "launch,nose\n12,0\nx,0\n")}).output,
        mentions("outcome,error\n") && mentions(ending + ",\n2,,,,,,,,,,,"));
}

TEST_CASE("The flags that solve prints for a hole put the disc in its basket") {
    const std::string air = " --world valley --wind 3 --gust 1";
    const Finished solved = run_sim(fmt::format("solve --hole {}", GENERATE(1, 4, 8)) + any_drive + air);
    REQUIRE(solved.code == 0);
    const std::string found(trimmed(solved.output.substr(solved.output.find("found") + 5)));
    CHECK(sim_json("throw --body fairway " + found + air)["outcome"] == "holed");
}

TEST_CASE("A throw that hits a basket's top has not reached its foot") {
    const Scratch scratch;
    const Words course{
        "--course",
        scratch.write("c.toml", "kind = 'course'\n[[holes]]\ntee_m = [0, 0]\nbasket_m = [0, 3]\n")};
    const std::string dropped = "solve --body putter --from 0,3 --height 3 --speed 0:0.01 --rate 60 ";
    const Finished finished = run_sim(dropped + "--target 0,0", course);
    CHECK(finished.code == 1);
    CHECK_THAT(finished.errors, mentions("--hole") && mentions("misses by 1.5 m"));
    CHECK_THAT(run_sim(dropped + "--hole 1", course).errors, mentions("stays in the basket"));
}

TEST_CASE("The solver gives up at its time limit and says so") {
    // Without the limit this would take hours.
    const Finished finished = run_sim("solve --target 0,900 --rate 100000 --time-limit 0.2" + any_drive);
    CHECK(finished.code == 1);
    CHECK_THAT(finished.errors, mentions("gave up at its limit of 0.2 s"));
    CHECK_THAT(finished.output, mentions("carry") && !mentions("found"));
}

} // namespace
} // namespace updraft::test
