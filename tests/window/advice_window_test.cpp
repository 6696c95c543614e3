// What the panel's own state adds to a throw or a question, in the real window.
#include "support/catch.hpp"
#include "window/desktop.hpp"

#include <updraft/air.hpp>

#include <filesystem>
#include <string>

namespace updraft::test {
namespace {

TEST_CASE("A temperature follows the altitude until one is typed, and then it stays") {
    const Desktop desktop;
    RunningGame game("--world flat");
    game.click("Release");
    game.click("Wind and air");
    const auto density_after = [&](const std::string& field, const std::string& typed) {
        game.click_field(field);
        keys("type " + typed);
        keys("key Return");
        game.next("focus");
        game.settle();
        keys("key space space space g");
        const std::string command = game.next("throw")["command"];
        const std::string flag = "--air-density ";
        return std::stod(command.substr(command.find(flag) + flag.size()));
    };
    CHECK(density_after("Altitude", "1000") == Approx(air_density_kgm3(1000, standard_temperature_c(1000))));
    CHECK(density_after("Temperature", "30") == Approx(air_density_kgm3(1000, 30)));
    CHECK(density_after("Altitude", "2000") == Approx(air_density_kgm3(2000, 30)));
}

TEST_CASE("The logged command and the copied link of a throw into the curtain both stop there") {
    const Desktop desktop;
    const std::string link =
        sim_json("throw --world valley --body driver --speed 22 --launch=-3 --heading 27 --share")["link"];
    RunningGame game("--quality low --link", {link});
    game.next("notice");
    keys("key space space space g");
    const nlohmann::json thrown = game.next("throw");
    REQUIRE(thrown["end"]["distance_m"] < 22);
    const std::string command = thrown["command"];
    CHECK(sim_json(command.substr(command.find(' ') + 1))["end"] == thrown["end"]);

    keys("key l");
    CHECK_THAT(game.next("notice")["text"].get<std::string>(), mentions("Copied"));
    keys("key ctrl+v");
    CHECK(game.next("notice")["text"] == "Opened Driver 1");
    keys("key k");
    game.next("notice");
    nlohmann::json saved;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(desktop.home().path("")))
        if (entry.path().parent_path().filename() == "throws")
            saved = nlohmann::json::parse(contents(entry.path()));
    CHECK(saved["result"]["end"] == thrown["end"]);
}

} // namespace
} // namespace updraft::test
