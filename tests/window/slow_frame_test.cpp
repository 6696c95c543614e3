// Clicks and keys that all arrive within one slow frame.
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "window/desktop.hpp"

#include <fmt/core.h>

#include <string>

namespace updraft::test {
namespace {

TEST_CASE("A click counts where it was made though the cursor has moved on") {
    const Desktop desktop;
    RunningGame game("--world flat");
    const std::string to_lab = game.move_to("Lab");
    game.throw_now();
    game.in_one_frame(fmt::format("{} click 1 mousemove --window {} 300 600", to_lab, game.window()));
    game.click("Save");
    // Had the ground been given the first click, its notice would come first.
    CHECK_THAT(game.next("notice")["text"].get<std::string>(), mentions("Saved Frisbee 1"));
}

TEST_CASE("Two clicks in one frame are two clicks") {
    const Desktop desktop;
    RunningGame game("--world flat");
    game.throw_now();
    game.click("Lab");
    const std::string to_load = game.move_to("Load");
    game.in_one_frame(fmt::format("{} click 1 {} click 1", to_load, game.move_to("Save")));
    CHECK_THAT(game.next("notice")["text"].get<std::string>(), mentions("Loaded"));
    CHECK_THAT(game.next("notice")["text"].get<std::string>(), mentions("Saved"));
}

TEST_CASE("A double click in one frame is a double click") {
    const Desktop desktop;
    RunningGame game("--world flat");
    game.throw_now();
    game.click("Lab");
    game.in_one_frame(game.move_to("Frisbee 1") + " click 1 click 1");
    CHECK_NOTHROW(game.move_to("Close"));
}

TEST_CASE("A whole drag of the right button in one frame turns the view") {
    const Desktop desktop;
    RunningGame game("--world flat");
    game.settle();
    game.in_one_frame("mousedown 3 mousemove_relative 100 0 mouseup 3");
    CHECK(game.throw_now()["release"]["heading"].get<double>() == within(0.5, 12));
}

TEST_CASE("A field is clicked and edited and left and a throw is made in one frame") {
    const Desktop desktop;
    RunningGame game("--world flat");
    game.in_one_frame(game.move_to("Speed") +
                      " click 1 key 1 2 3 4 BackSpace BackSpace Return space space space g");
    CHECK(game.next("throw")["release"]["speed"] == 12);
}

} // namespace
} // namespace updraft::test
