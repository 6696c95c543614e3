// No slip of the hand destroys work, in the real window.
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "window/desktop.hpp"

#include <csignal>

namespace updraft::test {
namespace {

TEST_CASE("A double click removes one disc and answers no question and a replaced bag comes back") {
    const Desktop desktop;
    RunningGame game("--world flat");
    game.click("Menu");
    game.click("Bag");
    game.in_one_frame(game.move_to("Remove") + " click --repeat 2 --delay 1 1");
    game.move_to_at_once("Undo removing Putter");
    // The rows have moved up, so the second click may have given a field the keys.
    keys(game.move_to_at_once("Bag") + " click 1");
    game.in_one_frame(game.move_to("The shipped bag") + " click 1");
    const std::string on_yes = game.move_to("Replace my discs");
    game.click("Cancel");
    // On a small screen, the second click can fall on the question's button.
    game.in_one_frame(game.move_to("The shipped bag") + " click 1 " + on_yes + " click 1");
    game.click("Replace my discs");
    game.click("Undo adding Putter");
    game.click("Undo removing Putter");
    game.move_to("Putter");
}

TEST_CASE("A swing is cancelled when the window loses the keyboard and a kill in flight is no second try") {
    const Desktop desktop;
    const std::string course = desktop.home().write("small.toml", small_course_file);
    {
        RunningGame game("--world flat --play javelin --course", {course});
        const std::string root = tool("xdotool", "search --maxdepth 0 --name .*");
        game.in_one_frame("key space keydown space sleep 0.5 windowfocus --sync " + root +
                          " keyup space windowfocus --sync " + game.window());
        game.settle();
        CHECK(game.count("release") == 0);

        game.in_one_frame("keydown space sleep 0.5 keyup space key Escape");
        game.next("release");
        REQUIRE(eventually([&] {
            return std::filesystem::exists(desktop.home().path(".local/share/updraft/records.json"));
        }));
        CHECK(game.count("ruling") == 0);
        game.process().signal(SIGKILL);
    }
    RunningGame game("--world flat");
    game.click("Continue");
    CHECK(game.next("phase")["phase"] == "aim");
    game.in_one_frame("key space keydown space sleep 0.5 keyup space key space");
    CHECK(game.next("ruling")["stage"] == 2);
}

} // namespace
} // namespace updraft::test
