// Input past each documented limit, given to the real program with little memory and little time.
#include "formats/file_io.hpp"
#include "formats/image.hpp"
#include "formats/mesh.hpp"
#include "saves/saved_file.hpp"
#include "saves/throw_file.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/sanitized.hpp"
#include "support/scenes.hpp"

#include <fmt/format.h>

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

// The pattern with 0, 1, 2 and so on in place of {0}.
std::string numbered(std::string_view pattern, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += fmt::format(fmt::runtime(pattern), i);
    return text;
}

// AddressSanitizer reserves terabytes of addresses, so there the cap cannot be set.
Finished run_capped(const std::string& arguments, const std::string& file) {
    const std::string caps = is_sanitized ? "" : "ulimit -v 600000 -t 10; ";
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
    const std::string disc = "kind = 'disc'\nflight_numbers = [9, 5, -1, 2]\n";
    const std::string hole = "[[holes]]\ntee_m = [0, 0]\nbasket_m = [0, 50]\n";
    const std::vector<Case> cases{
        {"throw --body", "long.toml", repeated("# padding\n", 500000), "limit of 4 MiB"},
        {"throw --body", "dots.toml", repeated("a.", 400000) + "a = 1", "nests deeper"},
        {"throw --body", "tables.toml", "[" + repeated("a.", 400000) + "a]", "nests deeper"},
        {"throw --body", "lists.toml", "a = " + repeated("[", 400000), "nested"},
        {"throw --body", "parts.toml",
         "kind = 'spear'\n" + repeated("[[parts]]\nlength_m = 0.1\nmass_kg = 0.1\nwidth_m = 0.02\n", 65),
         "64"},
        {"throw --body", "outline.toml",
         "kind = 'spear'\n[[parts]]\nlength_m = 2\nmass_kg = 1\nwidth_m = [" + repeated("0.1,", 257) + "]",
         "at most 256 values"},
        {"throw --body", "presets.toml", disc + numbered("[presets.a{0}]\n", 50000), "at most 256 keys"},
        {"throw --body", "name.toml", disc + "name = '" + std::string(32769, 'x') + "'",
         "limit of 32768 bytes"},
        {"throw --world", "props.toml", world + repeated("[[props]]\nkind = 'oak'\nat_m = [0, 0]\n", 10001),
         "at most 10000 props"},
        {"throw --world", "cloths.toml", world + repeated("[[cloths]]\nat_m = [0, 0]\n", 65),
         "at most 64 cloths"},
        {"throw --world", "fine.toml", world + repeated("[[cloths]]\nat_m = [0, 0]\ngrid = [256, 256]\n", 3),
         "at most 100000 points"},
        {"throw --course", "holes.toml", "kind = 'course'\n" + repeated(hole, 37), "at most 36 holes"},
        {"throw --course", "bends.toml",
         "kind = 'course'\n" + hole + "bends_m = [" + repeated("[1, 1],", 9) + "]", "at most 8 bends"},
        {"throw --world", "wide.asc", "ncols 100000 nrows 100000 cellsize 1 0", "limit of 8193"},
        {"throw --world", "empty.asc", "ncols 8193 nrows 8193 cellsize 1 0", "empty.asc"},
        {"throw --world", "wide.png",
         std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0\x08\0\0\0\0", 29), "limit is 8193"},
        {"batch", "rows.csv", "speed\n" + repeated("20\n", 100001), "limit of 100000 rows"},
        {"batch", "cell.csv", "speed,name\n20," + std::string(32769, 'x'), "limit of 32768 bytes"},
        {"batch", "titles.csv", repeated("title\n", 50) + "speed\n20", "first 50 rows"},
        {"batch", "preamble.csv", repeated(std::string(32000, 'x') + "\n", 40) + "speed\n20",
         "limit of the first 1 MiB"},
        {"batch", "bodies.csv", "speed,mass\n" + numbered("20,0.1{0}1\n", 10001),
         "at most 10000 different bodies"},
        {"batch", "table.csv", "speed\n" + repeated("20" + repeated(",1", 249) + "\n", 10001),
         "2500000 cells"},
        {"batch", "worlds.csv", "speed,water-level\n" + numbered("20,-1{0}\n", 9), "at most 8"},
        {"batch", "cells.csv", "speed\n20" + repeated(",1", 2000000), "limit of 256 cells"}};
    const Scratch scratch;
    for (const Case& each : cases) {
        CAPTURE(each.name);
        const Finished finished = run_capped(each.arguments, scratch.write(each.name, each.bytes));
        CHECK(finished.code == 2);
        CHECK_THAT(finished.errors, mentions(each.words));
    }
    CHECK_THAT(run_capped("batch", "/dev/zero").errors, mentions("limit of 32 MiB"));
    for (const auto& [name, words] : {std::pair{"huge.png", "limit of 512 MiB"},
                                      {"huge.asc", "limit of 1024 MiB"},
                                      {"huge.r16", "limit of 8193"}}) {
        std::filesystem::resize_file(scratch.write(name, ""), 1025 * mebibyte);
        CHECK_THAT(run_capped("throw --world", scratch.path(name)).errors, mentions(words));
    }
}

TEST_CASE("A picture that does not fit in memory is not called damaged") {
    const Scratch scratch;
    write_png(scratch.path("big.png"), GreyImage(8000, 8000));
    const Finished finished = run({"bash", "-c", R"(ulimit -v 250000; exec "$0" throw --world "$1")",
                                   built_program("updraft-sim"), scratch.path("big.png")});
    CHECK(finished.code == 1);
    CHECK_THAT(finished.errors, mentions("not enough memory"));
}

TEST_CASE("A mesh past a limit is refused") {
    const Scratch scratch;
    const auto read = [&](const std::string& faces) {
        return read_obj(scratch.write("shape.obj", "v 0 0 0\n" + faces));
    };
    const std::string widest_face = "f" + repeated(" 1", 256);
    CHECK_THROWS_WITH(read(widest_face + " 1"), mentions("shape.obj:2: a face may have at most 256 corners"));
    CHECK_THROWS_WITH(read(repeated(widest_face + "\n", 4000)), mentions("at most 1000000 triangles"));
    CHECK_THROWS_WITH(read("f 1" + std::string(40000, '/')), mentions("limit of 32768 bytes"));
    std::filesystem::resize_file(scratch.write("huge.obj", ""), 64 * mebibyte + 1);
    CHECK_THROWS_WITH(read_obj(scratch.path("huge.obj")), mentions("limit of 64 MiB"));
}

TEST_CASE("A saved throw past a limit is refused") {
    const Scratch scratch;
    const std::string good =
        contents(std::filesystem::directory_iterator(UPDRAFT_TEST_DATA "/format-1/throws")->path());
    const auto read = [&](const std::string& text) {
        saves::read_saved(scratch.write("throw.json", text), "throw", saves::throw_from);
    };
    CHECK_THROWS_WITH(read(good + std::string(4 * mebibyte, ' ')), mentions("limit of 4 MiB"));
    // One long list is the parser's worst case, and takes minutes under a sanitizer.
    const std::string objects =
        is_sanitized ? repeated("[" + repeated("{},", 99) + "{}],", 200) : repeated("{},", 20000);
    CHECK_THROWS_WITH(read("[" + objects + "{}]"), mentions("limit of 20000 objects"));
    CHECK_THROWS_WITH(read("{" + repeated(R"("a":{},)", 300) + "}"), mentions("limit of 256 keys"));
    CHECK_THROWS_WITH(read(replaced(good, R"("samples": [)", R"("samples": [)" + repeated("0,", 3000))),
                      mentions("from 1 to 3000"));
}

} // namespace

} // namespace updraft::test
