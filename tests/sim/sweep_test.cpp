#include "formats/text.hpp"
#include "support/catch.hpp"
#include "support/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>

namespace updraft::test {
namespace {

TEST_CASE("Each row of a sweep is what throw gives for its flags") {
    const Scratch scratch;
    const std::string spans =
        GENERATE("--speed 40:60mph:2 --launch 5:15:2", "--mass 150g:175g:2 --seed 1:2:2",
                 "--altitude 0:3000:2 --temperature 0:30:2");
    const std::string fixed = " --body driver --wind 3 --gust 1";
    CHECK(sim_json("sweep " + spans + fixed, {"--out", scratch.path("a.csv")})["throws"] == 4);
    sim_json("sweep --threads 1 " + spans + fixed, {"--out", scratch.path("b.csv")});
    const std::string csv = contents(scratch.path("a.csv"));
    CHECK(csv == contents(scratch.path("b.csv")));
    const auto lines = split(trimmed(csv), '\n');
    REQUIRE(lines.size() == 5);
    const auto names = split(lines[0], ',');
    CHECK(names[2] == "carry_east_m");
    for (std::size_t row = 1; row < lines.size(); ++row) {
        const auto cells = split(lines[row], ',');
        const auto carry = sim_json(
            fmt::format("throw --{} {} --{} {}{}", names[0], cells[0], names[1], cells[1], fixed))["carry"];
        CHECK(std::stod(std::string(cells[3])) == within(0.002, carry["north_m"]));
    }
}

TEST_CASE("Ctrl-C leaves a sweep's file with whole rows") {
    const Scratch scratch;
    const std::string file = scratch.write("rows.csv", "");
    Process sweep(command_line(built_program("updraft-sim"),
                               "sweep --speed 5:30:10000 --launch 0:40:1000 --out", {file}));
    REQUIRE(eventually([&] { return contents(file).size() > 100000; }));
    sweep.signal(SIGINT);
    CHECK(sweep.wait() == 1);
    const std::string csv = contents(file);
    const auto rows = std::ranges::count(csv, '\n');
    CHECK(csv.ends_with('\n'));
    CHECK(std::ranges::count(csv, ',') == 5 * rows);
    CHECK_THAT(sweep.errors(), mentions(fmt::format("after {} of 10000000", rows - 1)));
}

TEST_CASE("Bad spans are refused with the flag and the right form") {
    const auto [arguments, words] = GENERATE(table<std::string, std::string>(
        {{"sweep --speed 1:2", "--speed must be one number or FROM:TO:COUNT"},
         {"sweep --speed 1:200:3", "--speed must be from 0 to 150"},
         {"sweep --speed 1:2:0", "count of --speed"},
         {"sweep --speed 1:2:2.5", "whole number"},
         {"sweep --speed 1:2:100000 --launch 1:2:100000", "limit of 1000000000"},
         {"sweep --threads 0", "--threads"},
         {"solve --speed 1:2", "--farthest or --target"},
         {"solve --farthest", "FROM:TO"}}));
    const Finished finished = run_sim(arguments);
    CHECK(finished.code == 2);
    CHECK_THAT(finished.errors, mentions(words));
}

TEST_CASE("solve prints a release that throw repeats and exits 1 with the nearest when out of reach") {
    const std::string ranges = "solve --body midrange --speed 5:20 --heading -45:45 --launch 0:30 --target ";
    const auto solved = sim_json(ranges + "12,35");
    std::string again = "throw --body midrange";
    for (const auto& [name, value] : solved["release"].items())
        again += fmt::format(" --{} {}", name, value.is_string() ? value.get<std::string>() : value.dump());
    CHECK(sim_json(again)["carry"] == solved["result"]["carry"]);
    CHECK(solved["result"]["carry"]["east_m"].get<double>() == within(0.5, 12));

    const Finished far = run_sim(ranges + "0,300 --json");
    CHECK(far.code == 1);
    CHECK(nlohmann::json::parse(far.output)["release"]["speed"].get<double>() == within(0.01, 20));
    CHECK_THAT(far.errors, mentions("misses by"));
}

TEST_CASE("A sweep whose threads cannot start ends with an error") {
    const Finished finished = run(
        {"sh", "-c", R"(ulimit -s 8192; ulimit -v 400000; exec "$0" sweep --launch 0:30:9000 --threads 256)",
         built_program("updraft-sim")});
    CHECK(finished.code == 1);
    CHECK_THAT(finished.errors, mentions("a thread cannot be started") || mentions("not enough memory"));
}

} // namespace

} // namespace updraft::test
