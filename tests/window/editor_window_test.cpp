// The course editor, in the real window.
#include "support/catch.hpp"
#include "window/desktop.hpp"

#include <csignal>

namespace updraft::test {
namespace {

std::string notice_starting(RunningGame& game, std::string_view start) {
    std::string text;
    while (!text.starts_with(start)) text = game.next("notice")["text"];
    return text;
}

TEST_CASE("A hole is built with the mouse and saved and played after a restart") {
    const Desktop desktop;
    {
        RunningGame game("--world flat");
        const auto at = [&](const std::string& point) {
            return "mousemove --window " + game.window() + " " + point;
        };
        for (const char* name : {"Menu", "Courses", "New course"}) game.click(name);
        game.move_to_at_once("Done");
        keys(at("300 400") + " click 1 " + at("300 300") + " click 1");
        keys(game.move_to_at_once("Basket 1") + " mousedown 1 " + at("300 360") + " mouseup 1");
        keys(at("200 200") + " click 1 " + at("100 200") + " click 1");
        game.move_to_at_once("Tee 2");
        keys("key ctrl+z ctrl+s");
        notice_starting(game, "Saved");
        game.process().signal(SIGKILL);
    }
    RunningGame game("--world flat --controls assisted");
    for (const char* name : {"Menu", "Courses", "My course", "Walk round"}) game.click(name);
    CHECK_THAT(notice_starting(game, "Opened"), mentions("Opened My course in Flat: 1 hole"));
    keys("key Return space space");
    const nlohmann::json release = game.next("release");
    // The drag left a short hole, due north.
    CHECK(release["aimed"]["speed"] < 16);
    CHECK(std::abs(release["aimed"]["heading"].get<double>()) < 20);
    keys("key space");
    CHECK(game.next("ruling")["stage"] == 1);
}

} // namespace
} // namespace updraft::test
