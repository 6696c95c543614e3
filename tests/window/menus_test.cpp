// Finding your way, in the real window.
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "window/desktop.hpp"

#include <filesystem>
#include <string>

namespace updraft::test {
namespace {

TEST_CASE("Esc closes a list and then the map and pauses a game and the map takes the player to a tee") {
    const Desktop desktop;
    RunningGame game("--world flat --controls assisted --course",
                     {desktop.home().write("small.toml", small_course_file)});
    game.click("In hand");
    game.move_to("Spear");
    keys("key Escape m");
    game.move_to("Close");
    keys("key Escape");
    game.move_to("Lab");
    keys("key m");
    game.click("Hole 2");
    game.click("Take me there");
    game.move_to("Lab");
    keys("key Return space space space");
    CHECK(game.next("ruling")["stage"] == 2);

    keys("key Escape");
    keys(game.move_to_at_once("Back to the sandbox") + " click 1");
    game.move_to_at_once("Lab");
    keys("key Escape");
    while (game.next("notice")["text"] != "Press Esc again to quit") {
    }
    keys("key Escape");
    CHECK(game.process().wait() == 0);
}

TEST_CASE("A bag is picked in the file browser and edited and the settings offer the stepping keys") {
    const Desktop desktop;
    std::filesystem::create_directory(desktop.home().path("discs"));
    // It takes the row of the folder, where a second click would be half of a double click.
    std::filesystem::create_directory(desktop.home().path("discs/older"));
    desktop.home().write("discs/bag.csv", "name,speed,glide,turn,fade\nMine,9,5,-1,2\n");
    RunningGame game("--world flat");
    for (const char* name :
         {"Menu", "Settings", "Step sideways", "Bag", "Import a CSV browse", "discs", "bag.csv"})
        game.click(name);
    CHECK_THAT(game.next("notice")["text"], mentions("Imported 1 disc"));
    game.click("Add a disc");
    game.click_field("Name");
    keys("type Pinky");
    keys("key Return");
    game.click("Try it");
    game.settle();
    keys("key d");
    // The step needs a frame of its own, since the next key ends the walk.
    game.settle();
    const nlohmann::json thrown = game.throw_now();
    CHECK(thrown["body"] == "Pinky");
    CHECK(thrown["from"][0] > 0);
}

} // namespace
} // namespace updraft::test
