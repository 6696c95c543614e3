// The flight lab and the solver, in the real window.
#include "formats/image.hpp"
#include "support/catch.hpp"
#include "support/json.hpp"
#include "support/scenes.hpp"
#include "window/desktop.hpp"

#include <fmt/format.h>

#include <string>

namespace updraft::test {
namespace {

std::string next_notice(RunningGame& game) { return game.next("notice")["text"]; }

TEST_CASE("A throw is copied as a link and pasted back and thrown again") {
    const Desktop desktop;
    RunningGame game("--world flat --body driver --wind 5 --gust 1");
    keys("key space space space l");
    CHECK_THAT(next_notice(game), mentions("Copied"));
    keys("key g");
    const nlohmann::json sent = game.next("throw");
    keys("key 1 ctrl+v");
    CHECK(next_notice(game) == "Opened Driver 1");
    keys("key space space space g");
    CHECK(game.next("throw")["end"] == sent["end"]);
}

TEST_CASE("An imported throw is replayed and saved and is there after a restart") {
    const Desktop desktop;
    {
        RunningGame game("--world flat --import", {desktop.home().write("mine.csv", techdisc_file)});
        CHECK_THAT(next_notice(game), mentions("Imported 2 of 2 rows"));
        // Imports are flown one to a frame.
        game.settle();
        keys("key p");
        CHECK(game.next("camera")["camera"] == "chase");
        keys("key period k");
        CHECK(next_notice(game) == "Saved mine 2");
        keys("key F12");
        CHECK(read_image(next_notice(game).substr(std::string("Wrote ").size())).width == 1280);
        keys("key Escape Escape Escape");
        CHECK(game.process().wait() == 0);
    }
    RunningGame game("--world flat");
    game.click("Lab");
    game.click("Load");
    CHECK_THAT(next_notice(game), mentions("Loaded mine 2"));
    keys("key space space g");
    CHECK(game.next("throw")["carry"] == sim_json("throw --body driver --speed 48mph --spin 660 --launch 6 "
                                                  "--nose 1.5 --hyzer=-8 --wobble 7 --style rhfh")["carry"]);
}

TEST_CASE("A click on the ground loads a throw that lands there and the wheel changes its speed") {
    const Desktop desktop;
    RunningGame game("--world flat");
    keys(fmt::format("mousemove --window {} 640 440 click 1", game.window()));
    CHECK_THAT(next_notice(game), mentions("Found a carry"));
    keys("key space space g");
    const auto found = game.next("throw");
    CHECK(found["carry"]["east_m"].get<double>() == within(0.5, 0));
    CHECK(found["carry"]["north_m"].get<double>() == within(0.6, 24.2));
    keys("click 2 click 4 click 4 click 2 click 2 key g");
    CHECK(game.next("throw")["release"]["speed"].get<double>() ==
          Approx(found["release"]["speed"].get<double>() + 0.5));
}

TEST_CASE("A rebound key works and is kept") {
    const Desktop desktop;
    {
        RunningGame game("--world flat");
        for (const char* name : {"Menu", "Settings", "Keys", "Aim, power, throw"}) game.click(name);
        CHECK_THAT(next_notice(game), mentions("Press a key"));
        keys("key t");
        game.settle();
        keys("key Escape t");
        CHECK(game.next("phase")["phase"] == "aim");
        keys("key Escape Escape");
        CHECK(game.process().wait() == 0);
    }
    RunningGame game("--world flat");
    keys("key space t t t g");
    CHECK(game.next("throw")["outcome"] == "rest");
}

TEST_CASE("The bag's dialog keeps the keys from the game, and a row of its ranking loads that throw") {
    const Desktop desktop;
    RunningGame game("--world flat");
    game.click("Lab");
    game.click("Choose");
    const std::string to_row = game.move_to_at_once("Midrange");
    keys("key space space space " + to_row + " click 1");
    CHECK(game.next("phase")["phase"] == "aim");
    keys("key space space g");
    const nlohmann::json thrown = game.next("throw");
    CHECK(thrown["body"] == "Midrange");
    CHECK(thrown["end"]["north_m"].get<double>() == within(8, 70));
}

} // namespace

} // namespace updraft::test
