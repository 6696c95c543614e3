// Input past each documented limit, given to the real program with little memory and little time.
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scenes.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace updraft::test {
namespace {

std::string repeated(const std::string& piece, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += piece;
    return text;
}

// AddressSanitizer reserves terabytes of addresses, so there the cap cannot be set.
Finished run_capped(const std::string& arguments, const std::string& file) {
    const std::string caps = std::string_view(UPDRAFT_SANITIZE).empty() ? "ulimit -v 600000 -t 10; " : "";
    return run(
        {"bash", "-c", caps + R"(exec "$0" )" + arguments + R"( "$1")", built_program("updraft-sim"), file});
}

TEST_CASE("Input past a limit is refused quickly in little memory") {
    struct Case {
        std::string arguments;
        std::string name;
        std::string bytes;
        std::string words;
    };
    const std::string world = "kind = 'world'\n";
    const std::string hole = "[[holes]]\ntee_m = [0, 0]\nbasket_m = [0, 50]\n";
    const std::vector<Case> cases{
        {"throw --body", "long.toml", repeated("# padding\n", 500000), "limit of 4 MiB"},
        {"throw --body", "dots.toml", repeated("a.", 400000) + "a = 1", "nests deeper"},
        {"throw --body", "tables.toml", "[" + repeated("a.", 400000) + "a]", "nests deeper"},
        {"throw --body", "lists.toml", "a = " + repeated("[", 400000), "nested"},
        {"throw --body", "parts.toml",
         "kind = 'spear'\n" + repeated("[[parts]]\nlength_m = 0.1\nmass_kg = 0.1\nwidth_m = 0.02\n", 65),
         "64"},
        {"throw --world", "props.toml", world + repeated("[[props]]\nkind = 'oak'\nat_m = [0, 0]\n", 10001),
         "at most 10000 props"},
        {"throw --world", "cloths.toml", world + repeated("[[cloths]]\nat_m = [0, 0]\n", 65),
         "at most 64 cloths"},
        {"throw --world", "fine.toml", world + repeated("[[cloths]]\nat_m = [0, 0]\ngrid = [256, 256]\n", 3),
         "at most 100000 points"},
        {"throw --course", "holes.toml", "kind = 'course'\n" + repeated(hole, 37), "at most 36 holes"},
        {"throw --world", "wide.asc", "ncols 100000 nrows 100000 cellsize 1 0", "limit of 8193"},
        {"throw --world", "empty.asc", "ncols 8193 nrows 8193 cellsize 1 0", "empty.asc"},
        {"throw --world", "wide.png",
         std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0\x08\0\0\0\0", 29), "limit is 8193"},
        {"batch", "rows.csv", "speed\n" + repeated("20\n", 100001), "limit of 100000 rows"},
        {"batch", "cells.csv", "speed\n20" + repeated(",1", 2000000), "limit of 256 cells"}};
    const Scratch scratch;
    for (const Case& each : cases) {
        CAPTURE(each.name);
        const Finished finished = run_capped(each.arguments, scratch.write(each.name, each.bytes));
        CHECK(finished.code == 2);
        CHECK_THAT(finished.errors, mentions(each.words));
    }
    CHECK_THAT(run_capped("batch", "/dev/zero").errors, mentions("limit of 32 MiB"));
}

} // namespace

} // namespace updraft::test
