// The flags, output fields and columns that were released keep their names, since scripts rely on them.
#include "formats/text.hpp"
#include "support/catch.hpp"
#include "support/json.hpp"
#include "support/released.hpp"

#include <string>
#include <vector>

namespace updraft::test {
namespace {

TEST_CASE("Every released flag is still offered by its command") {
    const std::vector<std::string> lines = released_lines("flags.txt");
    REQUIRE(lines.size() == 9);
    for (const std::string& line : lines) {
        const std::vector<std::string_view> sides = split(line, ':');
        const std::string help =
            run({"sh", "-c", "\"$0\"/" + std::string(sides.at(0)) + " --help", built_program("")}).output;
        CAPTURE(sides[0]);
        for (const std::string_view flag : split(trimmed(sides.at(1)), ' '))
            CHECK_THAT(help, mentions(std::string(flag) + ' '));
    }
}

TEST_CASE("Every released JSON key is still printed with its type") {
    const std::vector<std::string> lines = released_lines("outputs.jsonl");
    REQUIRE(lines.size() == 7);
    for (const std::string& line : lines) {
        const nlohmann::json released = nlohmann::json::parse(line);
        const std::string arguments = released["arguments"];
        CAPTURE(arguments);
        CHECK_THAT(lost_keys(released["output"], sim_json(arguments)), Catch::Matchers::Equals(Words()));
    }
}

TEST_CASE("A key that is renamed or changes its type counts as lost") {
    const nlohmann::json released{{"carry", {{"east_m", 1.5}, {"time_s", 2}}}, {"outcome", "rest"}};
    const nlohmann::json now{{"carry", {{"east", 1.5}, {"time_s", 2.5}}}, {"outcome", 0}};
    CHECK(lost_keys(released, now) == Words{"/carry/east_m", "/outcome"});
}

TEST_CASE("The released CSV columns keep their names and their order") {
    const Scratch scratch;
    const std::vector<std::string> headers = released_lines("columns.txt");
    run_sim("throw --path", {scratch.path("path.csv")});
    CHECK(contents(scratch.path("path.csv")).starts_with(headers.at(0)));
    run_sim("sweep --launch 5:15:3 --out", {scratch.path("sweep.csv")});
    CHECK(contents(scratch.path("sweep.csv")).starts_with(headers.at(1)));
    CHECK(run_sim("batch", {scratch.write("rows.csv", "name,speed,launch\na,20,10\n")})
              .output.starts_with(headers.at(2)));
}

} // namespace
} // namespace updraft::test
