#include "formats/text.hpp"
#include "support/catch.hpp"
#include "support/json.hpp"

#include <cmath>

namespace updraft::test {
namespace {

TEST_CASE("cloth gives the same figures on any number of threads") {
    const std::string flags =
        "cloth --wind 6 --seconds 2 --grid 16x12 --count 3 --model particles --threads ";
    auto one = sim_json(flags + "1");
    auto two = sim_json(flags + "2");
    CHECK(one["seconds"] > 0);
    CHECK(one["stretch_p99"] < 0.05);
    CHECK(one["flutter_hz"] > 1);
    one.erase("seconds");
    two.erase("seconds");
    CHECK(one == two);
    CHECK(sim_json("cloth --seconds 1")["drag_coefficient"].is_null());
}

TEST_CASE("cloth writes its mesh row by row from the hoist") {
    const Scratch scratch;
    sim_json("cloth --size 2x1 --grid 3x2 --wind-from 270 --seconds 0.01 --gravity 0",
             {"--mesh", scratch.path("flag.obj")});
    const std::string text = contents(scratch.path("flag.obj"));
    std::vector<double> east_and_up_m;
    for (std::string_view line : split(text, '\n')) {
        if (take_word(line) != "v") continue;
        for (int axis = 0; axis < 3; ++axis)
            if (const double value_m = std::stod(std::string(take_word(line))); axis != 1)
                east_and_up_m.push_back(std::round(value_m * 10) / 10);
    }
    CHECK(east_and_up_m == std::vector<double>{0, 2.5, 1, 2.5, 2, 2.5, 0, 1.5, 1, 1.5, 2, 1.5});
}

TEST_CASE("cloth refuses bad flags by name") {
    const std::string flag = GENERATE("--fabric=felt", "--grid=1x5", "--grid=9999x9999", "--grid=3.5x4",
                                      "--size=0x1", "--model=magic", "--seconds=0", "--threads=0");
    const Finished finished = run_sim("cloth " + flag);
    CHECK(finished.code == 2);
    CHECK_THAT(finished.errors, mentions(flag.substr(0, flag.find('='))));
}

} // namespace
} // namespace updraft::test
