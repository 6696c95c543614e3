#include "formats/text.hpp"
#include "support/catch.hpp"
#include "support/json.hpp"
#include "support/scenes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

namespace updraft::test {
namespace {

Finished batch(const std::string& sheet, const std::string& flags = "--body driver --hand right") {
    const Scratch scratch;
    return run_sim("batch " + flags, {scratch.write("throws.csv", sheet)});
}

TEST_CASE("A TechDisc row flies as throw does with the same release in either hand") {
    const auto [hand, style] = GENERATE(std::pair{"right", "rhfh"}, std::pair{"left", "lhfh"});
    const auto carry = sim_json(fmt::format(
        "throw --body driver --speed 48mph --spin 660 --launch 6 --nose 1.5 --hyzer=-8 --wobble 7 --style {}",
        style))["carry"];
    const Finished finished = batch(techdisc_file, fmt::format("--body driver --hand {}", hand));
    CHECK(finished.code == 0);
    CHECK_THAT(finished.output,
               mentions(fmt::format("{},{}", carry["east_m"].dump(), carry["north_m"].dump())));
}

TEST_CASE("A sheet gives the same throws however a spreadsheet saved it") {
    const std::string plain = "name,speed,spin,launch\nfirst,22.5,1046,9.5\nsecond,20,900,12\n";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : plain) utf16 += {letter, '\0'};
    const std::string sheet = GENERATE_COPY(
        std::string(utf16), "\xEF\xBB\xBF" + plain,
        std::string("NAME;Speed;SPIN;Launch\r\nfirst;22,5;1.046;9,5\r\nsecond;20;900;12\r\n"),
        std::string(
            "My "
            "throws\n\nname\tspeed\tspin\tlaunch\n\t\t\t\nfirst\t22.5\t1,046\t9.5\n\nsecond\t20\t900\t12\n"),
        std::string("name;speed;spin;launch\n;km/h;rpm;deg\nfirst;81;1\u00A0046;9,5\nsecond;72;900;12"));
    const Finished finished = batch(sheet);
    CHECK(finished.code == 0);
    CHECK(finished.output == batch(plain).output);
}

TEST_CASE("A bad row is reported with its line and cause and the others still fly") {
    const auto [row, cause] =
        GENERATE(std::pair{"a,fast,9", "speed must be a number"}, std::pair{"a,900,9", "from 0 to 150"},
                 std::pair{"a,20,9,7", "4 cells"}, std::pair{"\"a,20,9", "quote"},
                 std::pair{"Total,41,18", "sums up"});
    const Finished finished = batch(fmt::format("name,speed,launch\nx,20,9\n{}\ny,21,9\n", row));
    CHECK(finished.code == 2);
    CHECK_THAT(finished.errors, mentions("throws.csv:3: ") && mentions(cause));
    CHECK(std::ranges::count(finished.output, '\n') == 4);
    CHECK_THAT(finished.output, mentions("3,y,21,9,-"));
}

TEST_CASE("A column that is not used is named with the nearest that would be") {
    CHECK(batch(techdisc_file).errors.find("column") == std::string::npos);
    CHECK_THAT(batch(replaced(techdisc_file, "hyzerAngle", "hyzerAngel")).errors,
               mentions("'hyzerAngel' is not used; did you mean 'hyzer'?"));
    CHECK_THAT(batch(techdisc_file, "--hand right").errors, mentions("the frisbee is taken"));
    const Finished own = batch("Disc,Speed (mph),Spin rate\nDestroyer,50,700\n");
    CHECK_THAT(own.errors, mentions("'Disc' is not used; did you mean 'body'?"));
    CHECK_THAT(own.output, mentions("22.352,700,"));
}

TEST_CASE("An empty cell takes the default and says so") {
    CHECK_THAT(batch("speed,launch\n20,9\n21,\n").errors, mentions("'launch' is empty, first on line 3"));
}

TEST_CASE("A user's text stays text in CSV and in SVG") {
    CHECK_THAT(batch("name,speed\n=1+1,20\n").output, mentions("1,'=1+1,20"));
    const Scratch scratch;
    const std::string body = scratch.write("disc.toml", replaced(golf_disc_file, "My driver", "<b>&"));
    REQUIRE(run_sim("throw --units imperial", {"--body", body, "--plot", scratch.path("plot.svg")}).code ==
            0);
    CHECK_THAT(contents(scratch.path("plot.svg")),
               mentions("&#60;b&#62;&#38;") && mentions("speed (mph)") && !mentions("<b>"));
}

TEST_CASE("Feet and mph change the tables and leave JSON alone") {
    CHECK_THAT(run_sim("throw --speed 55mph --units imperial").output,
               mentions("speed 55 mph") && mentions(" ft") && !mentions(" m "));
    CHECK(sim_json("throw --units imperial") == sim_json("throw"));
}

} // namespace

} // namespace updraft::test
