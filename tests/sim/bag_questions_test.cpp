// chart, choose, gains and fit.
#include "support/catch.hpp"
#include "support/json.hpp"
#include "support/scenes.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace updraft::test {
namespace {

const std::string small_bag =
    "name,speed,glide,turn,fade\n<b>Putter,2,3,0,1\nDriver,11,5,-1,3\nTwin,11,5,-1,3.1\n";

TEST_CASE("A chart flies each disc as throw does, and finds twins and gaps") {
    const Scratch scratch;
    const Words bag{"--bag", scratch.write("bag.csv", small_bag), "--plot", scratch.path("bag.svg")};
    const auto chart = sim_json("chart --speed 55mph --launch 10", bag);
    REQUIRE(chart["discs"].size() == 3);
    CHECK(chart["discs"][1]["name"] == "Driver");
    CHECK(chart["discs"][1]["end"] == sim_json("throw --body 11/5/-1/3 --speed 55mph --launch 10")["end"]);
    REQUIRE(chart["overlaps"].size() == 1);
    CHECK(chart["overlaps"][0]["names"] == Words{"Driver", "Twin"});
    const std::string svg = contents(scratch.path("bag.svg"));
    CHECK_THAT(svg, mentions("&#60;b&#62;Putter") && mentions("Gap: try") && mentions("Overlap:"));

    // The disc that it names fills the gap.
    const auto gap = chart["gaps"].at(0);
    const std::vector<double> numbers = gap["flight_numbers"];
    scratch.write("bag.csv", small_bag + fmt::format("New,{},{},{},{}\n", numbers[0], numbers[1], numbers[2],
                                                     numbers[3]));
    const auto fuller = sim_json("chart --speed 55mph --launch 10", bag);
    CHECK(fuller["discs"][3]["carry"]["east_m"].get<double>() == within(0.01, gap["east_m"].get<double>()));
    for (const auto& other : fuller["gaps"]) CHECK(other["flight_numbers"] != gap["flight_numbers"]);
}

TEST_CASE("Choose ranks by shares that fresh throws to rest bear out") {
    const Scratch scratch;
    const Words bag{"--bag", scratch.write("bag.csv", small_bag)};
    const auto discs = sim_json("choose --target 10,88 --speed 24 --threads 2", bag)["discs"];
    REQUIRE(discs.size() == 3);
    CHECK(discs[2]["name"] == "<b>Putter");
    CHECK(discs[0]["within_10m"] >= discs[1]["within_10m"]);
    CHECK(discs == sim_json("choose --target 10,88 --speed 24 --threads 1", bag)["discs"]);

    const auto& release = discs[0]["release"];
    CHECK(release["speed"] <= 24);
    const Throw meant =
        throw_of(discs[0]["name"] == "Twin" ? "11/5/-1/3.1" : "11/5/-1/3", {.speed_mps = release["speed"],
                                                                            .spin_rpm = release["spin"],
                                                                            .heading_deg = release["heading"],
                                                                            .launch_deg = release["launch"],
                                                                            .hyzer_deg = release["hyzer"]});
    const Spread spread = spread_of(Skill::Amateur, *meant.body, meant.release.speed_mps);
    const auto describe = [&](std::size_t i, Throw& setup) {
        setup.release = spread.attempt(meant.release, 5000 + i);
    };
    double share = 0;
    for (const Landing& landing : Volley().fly(meant, 400, describe, {.until = Until::Rest}))
        share += std::hypot(landing.end.value().east_m - 10, landing.end.value().north_m - 88) <= 10
                     ? 1 / 400.0
                     : 0;
    CHECK(share > 0.2);
    CHECK(discs[0]["within_10m"].get<double>() == within(0.1, share));
}

TEST_CASE("Choose counts the bounds, an obstacle and a thrower's own scatter") {
    const Scratch scratch;
    const std::string one = scratch.write("bag.csv", "name,body\nMid,midrange\n");
    const auto best = [&](const std::string& flags, const std::string& last) {
        return sim_json("choose --throws 100 " + flags, {"--bag", one, last})["discs"][0];
    };
    const auto on_course = [&](const std::string& more) {
        return best(
            "--hole 1 --world flat",
            "--course=" +
                scratch.write("c.toml",
                              "kind = 'course'\n[[holes]]\ntee_m = [0, 0]\nbasket_m = [0, 60]\n" + more));
    };
    const double open = on_course("")["within_10m"];
    const auto narrow = on_course("fairway_m = 2\nbounds_m = 5\n");
    CHECK(narrow["penalty"] > 0.2);
    CHECK(narrow["within_10m"] < open - 0.15);
    CHECK(on_course("[[props]]\nkind = 'boulder'\nat_m = [0, 27]\nsize_m = 46\n")["within_10m"] < 0.2);

    CHECK(best("--target 0,60 --skill beginner", "--speed=25")["within_10m"] < open - 0.15);
    const std::string steady =
        scratch.write("me.csv", "speed,launch,heading,nose\n22,10,0.2,2\n22.2,10.2,0,2\n");
    const auto own = best("--target 0,60", "--scatter=" + steady);
    CHECK(own["within_10m"] == 1);
    CHECK(own["release"]["speed"] <= 22.2);
    CHECK(own["release"]["nose"] == 2);
}

TEST_CASE("A stronger arm loses no disc its throw, and a putt goes to the putter") {
    const Scratch scratch;
    const Words flippy{"--bag",
                       scratch.write("bag.csv", "name,body\nA,5/5/0/0\nB,9/5/-3/1\nC,driver-understable\n")};
    for (const auto& disc :
         sim_json(fmt::format("choose --target 0,61 --speed {}", GENERATE(24, 36, 55)), flippy)["discs"]
             .get<std::vector<nlohmann::json>>())
        CHECK(disc["within_10m"] > 0.6);
    CHECK(sim_json("choose --target 0,8 --throws 20")["discs"][0]["name"] == "Putter");
}

TEST_CASE("Each gain is the difference between two farthest throws") {
    const std::string flags = " --body driver --spin 900 --nose 3 --wobble 6";
    const auto gains = sim_json("gains --speed 50mph --launch 12" + flags);
    const auto farthest_m = [&](const std::string& speed) {
        return sim_json("solve --farthest --launch=-15:40 --hyzer=-40:45 --speed " + speed +
                        flags)["result"]["carry"]["north_m"]
            .get<double>();
    };
    REQUIRE(gains["gains"].size() == 4);
    CHECK(gains["gains"][0]["gain_m"].get<double>() ==
          within(0.1, farthest_m("55mph") - farthest_m("50mph")));
    CHECK(gains["gains"][1]["release"]["spin"] == 1100);
    CHECK(gains["gains"][2]["release"]["nose"] == 1);
    CHECK(gains["gains"][3]["release"]["wobble"] == 3);
    CHECK(sim_json("gains --body javelin")["gains"].size() == 2);
}

TEST_CASE("A fitted disc's file flies as the measured disc did") {
    const Scratch scratch;
    const std::string disc = scratch.path("my \"disc\".toml");
    const auto fit =
        sim_json("fit --body driver",
                 {scratch.write("field.csv", measured_sheet("10/5/-2/2") + "20,900,9,0,,\n"), "--out", disc});
    CHECK(fit["throws"] == 12);
    CHECK(fit["flight_numbers"][2].get<double>() == within(0.05, -2));
    CHECK(fit["rms_before_m"] > 5);
    CHECK(fit["rms_left_out_m"] < 0.1);
    const auto flown = sim_json("throw --speed 23 --launch 11 --hyzer 9", {"--body", disc});
    CHECK(flown["body"] == "my \"disc\"");
    const auto real = sim_json("throw --speed 23 --launch 11 --hyzer 9 --body 10/5/-2/2");
    CHECK(flown["carry"]["east_m"].get<double>() == within(0.3, real["carry"]["east_m"].get<double>()));
}

TEST_CASE("The questions about a bag name what is wrong with their input") {
    const Scratch scratch;
    const std::string sheet = measured_sheet("driver");
    const auto refusal = [&](const std::string& arguments, const std::string& text = "") {
        const Finished finished =
            run_sim(arguments, text.empty() ? Words() : Words{scratch.write("f.csv", text)});
        CHECK(finished.code == 2);
        return finished.errors;
    };
    CHECK_THAT(refusal("fit", sheet), mentions("--body"));
    CHECK_THAT(refusal("fit --body spear", sheet), mentions("flight numbers"));
    CHECK_THAT(refusal("fit --body driver", sheet + "20,900,9,0,3,\n"),
               mentions("f.csv:14") && mentions("both"));
    CHECK_THAT(refusal("fit --body driver", sheet + ",900,9,0,3,80\n"), mentions("no speed"));
    CHECK_THAT(run_sim("fit --body driver --hand left --wind 9", {scratch.write("f.csv", sheet)}).output,
               mentions("No disc flies like"));
    CHECK_THAT(refusal("fit --body driver", techdisc_file), mentions("landed_east_m"));
    CHECK_THAT(refusal("fit --body driver", "speed,landed_distance_ft\n20,200\n"), mentions("there are 1"));
    const std::string own = scratch.write("own.csv", sheet);
    CHECK_THAT(run_sim("fit --body driver", {own, "--out", own}).errors, mentions("would replace the input"));
    CHECK_THAT(refusal("choose"), mentions("--target"));
    CHECK_THAT(refusal("choose --hole 10"), mentions("1 to 9"));
    CHECK_THAT(refusal("choose --target 0,50 --throws 1e6"), mentions("100000"));
    CHECK_THAT(refusal("chart --bag", techdisc_file), mentions("--bag"));
    CHECK_THAT(refusal("gains --gravity 0 --air-density 0"), mentions("never comes down"));
}

} // namespace
} // namespace updraft::test
