// No output harms an input, another output or an old file.
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scenes.hpp"

#include <csignal>
#include <filesystem>

namespace updraft::test {
namespace {

// Runs shell words in the folder, where "sim" is the program.
Finished in_folder(const Scratch& scratch, const std::string& words) {
    return run({"bash", "-c", R"(cd "$1"; program=$0; sim() { "$program" "$@"; }; )" + words,
                built_program("updraft-sim"), scratch.path("")});
}

std::ptrdiff_t file_count(const Scratch& scratch) {
    return std::distance(std::filesystem::directory_iterator(scratch.path("")), {});
}

TEST_CASE("An output that is also an input is refused through any link") {
    const Scratch scratch;
    const std::string text = "kind = 'fabric'\ndensity_kgm2 = 0.1\n";
    const auto [contents_before, words] = GENERATE_COPY(table<std::string, std::string>(
        {{golf_disc_file, "sim throw --body in.toml --path in.toml"},
         {golf_disc_file, "ln -s in.toml soft; sim throw --body in.toml --plot soft"},
         {golf_disc_file, "ln in.toml hard; sim sweep --body hard --speed 5:9:2 --out ./in.toml"},
         {small_course_file,
          "echo \"kind='world'\ncourse='in.toml'\" >world.toml; sim throw --world world.toml --path in.toml"},
         {"v 0 0 0", "echo \"kind='disc'\nflight_numbers=[9,5,0,2]\nmesh='in.toml'\" >d.toml; sim throw "
                     "--body d.toml --path in.toml"},
         {text, "sim cloth --fabric in.toml --seconds 3600 --mesh in.toml"}}));
    const std::string file = scratch.write("in.toml", contents_before);
    const Finished finished = in_folder(scratch, words);
    CHECK(finished.code == 2);
    CHECK_THAT(finished.errors, mentions("would replace the input"));
    CHECK(contents(file) == contents_before);
}

TEST_CASE("A place that cannot take an output is refused before any work") {
    const auto [words, cause] = GENERATE(table<std::string, std::string>(
        {{"sim throw --path x --plot ./x", "also the file of --path"},
         {"ln -s x link; sim throw --path link --plot x", "also the file of --path"},
         {"sim throw --path x --plot nodir/y.svg", "--plot: nodir/y.svg: cannot be created"},
         {"sim throw --path .", "Is a directory"},
         {"sim throw --path ''", "cannot be created"},
         {"sim cloth --seconds 3600 --grid 256x256 --mesh nodir/x.obj", "--mesh: nodir/x.obj"}}));
    const Scratch scratch;
    const Finished finished = in_folder(scratch, words);
    CHECK(finished.code == 2);
    CHECK_THAT(finished.errors, mentions(cause));
    CHECK_FALSE(std::filesystem::exists(scratch.path("x")));
}

TEST_CASE("An output that runs out of room leaves the old file and no draft") {
    const Scratch scratch;
    const std::string file = scratch.write("old", "what was there");
    const std::string words = GENERATE("throw --path", "throw --plot", "sweep --speed 5:9:3000 --out",
                                       "cloth --seconds 0.1 --mesh");
    const Finished finished = in_folder(scratch, "ulimit -f 8; sim " + words + " old");
    CHECK(finished.code == 1);
    CHECK_THAT(finished.errors, mentions("old: cannot be written"));
    CHECK(contents(file) == "what was there");
    CHECK(file_count(scratch) == 1);
}

TEST_CASE("An old file in a read-only folder is left whole and an empty one is written") {
    const Scratch scratch;
    const std::string old = scratch.write("old", "what was there");
    const std::string empty = scratch.write("empty", "");
    // Root writes in any folder, unless it gives up that right.
    const auto in_read_only_folder = [&](const std::string& limit, const std::string& name) {
        return in_folder(scratch, "chmod a-w .; trap 'chmod u+w .' EXIT; " + limit +
                                      "((EUID)) || as_user='setpriv --bounding-set=-dac_override "
                                      "--inh-caps=-dac_override'; $as_user \"$program\" throw --path " +
                                      name);
    };
    const Finished refused = in_read_only_folder("ulimit -f 1; ", "old");
    CHECK(refused.code == 2);
    CHECK_THAT(refused.errors, mentions("old: cannot be replaced safely, since its folder is read-only"));
    CHECK(contents(old) == "what was there");
    CHECK(in_read_only_folder("", "empty").code == 0);
    CHECK(contents(empty).starts_with("t_s,"));
}

TEST_CASE("An old file that is named by its descriptor outlasts a failed write") {
    const Scratch scratch;
    const std::string old = scratch.write("old", "what was there");
    CHECK(in_folder(scratch, "ulimit -f 1; sim throw --path /dev/fd/3 3>>old").code == 1);
    CHECK(contents(old) == "what was there");
    CHECK(in_folder(scratch, "sim throw --path /dev/fd/3 3>>old").code == 0);
    CHECK(contents(old).starts_with("t_s,"));
}

TEST_CASE("An output keeps a link and the old file's permissions and can be a pipe") {
    const Scratch scratch;
    const std::string file = scratch.write("old", "");
    REQUIRE(in_folder(scratch, "chmod 600 old; ln -s old link; sim throw --path link").code == 0);
    CHECK(std::filesystem::is_symlink(scratch.path("link")));
    CHECK(contents(file).starts_with("t_s,"));
    CHECK(in_folder(scratch, "stat -c %a old").output == "600\n");
    CHECK(
        in_folder(scratch, "sim throw --path /dev/stdout --plot /dev/null | cat").output.starts_with("t_s,"));
    CHECK_THAT(in_folder(scratch, "sim throw --path /dev/stdout >both; cat both").output,
               mentions("t_s,") && mentions("outcome"));
}

TEST_CASE("A sweep that is stopped keeps the old file and a killed one leaves no draft for good") {
    const Scratch scratch;
    const std::string file = scratch.write("old.csv", "what was there");
    const int signal = GENERATE(SIGINT, SIGKILL);
    Process sweep(command_line(built_program("updraft-sim"),
                               "sweep --speed 5:30:10000 --launch 0:40:1000 --out", {file}));
    REQUIRE(
        eventually([&] { return !in_folder(scratch, "find . -name '*.tmp' -size +100k").output.empty(); }));
    // Another program's output must leave this one's draft alone.
    REQUIRE(in_folder(scratch, "sim throw --path other.csv").code == 0);
    sweep.signal(signal);
    sweep.wait();
    CHECK(contents(file) == "what was there");
    REQUIRE(in_folder(scratch, "sim throw --path other.csv").code == 0);
    CHECK(file_count(scratch) == (signal == SIGINT ? 3 : 2));
    if (signal == SIGINT) CHECK(contents(scratch.path("old.partial-1.csv")).ends_with('\n'));
}

} // namespace
} // namespace updraft::test
