#include "support/catch.hpp"
#include "support/json.hpp"
#include "support/scenes.hpp"

namespace updraft::test {
namespace {

TEST_CASE("The computer holes out every shipped course near par") {
    const auto [flags, holes] = GENERATE(std::pair{"--world valley", 9U}, std::pair{"--course thornwood", 9U},
                                         std::pair{"--course long-downs", 18U});
    CAPTURE(flags);
    const auto round = sim_json(std::string("round --seed 1 ") + flags);
    REQUIRE(round["holes"].size() == holes);
    int over_par = 0;
    for (const auto& hole : round["holes"]) {
        CHECK(hole["holed"] == true);
        over_par += hole["throws"].get<int>() - hole["par"].get<int>();
    }
    CHECK(round["over_par"] == over_par);
    CHECK(over_par == within(6, 0));
}

TEST_CASE("A round depends on its seed and not on the threads and needs a course") {
    const Scratch scratch;
    const Words course{
        "--course",
        scratch.write("one.toml", "kind = 'course'\n[[holes]]\ntee_m = [0, 0]\nbasket_m = [0, 16]")};
    CHECK(sim_json("round --world flat --seed 2 --threads 1", course) ==
          sim_json("round --world flat --seed 2 --threads 2", course));
    CHECK_THAT(run_sim("round --world flat").errors, mentions("--course"));
}

} // namespace

} // namespace updraft::test
