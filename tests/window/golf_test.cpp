// A scored game and its sound, in the real window.
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "window/desktop.hpp"

#include <string>

namespace updraft::test {
namespace {

TEST_CASE("A player walks up to a tee and plays the hole with keys") {
    const Desktop desktop;
    const std::string course =
        desktop.home().write("small.toml", replaced(small_course_file, "tee_m = [0, 0]", "tee_m = [0, 4.5]"));
    RunningGame game("--world flat --seed 1 --course", {course});
    // Return starts the hole only once the taps have brought the player near its tee.
    int taps = 0;
    for (; game.count("phase") == 1 && taps < 100; ++taps) {
        keys("key Return w");
        game.settle();
    }
    CHECK(taps > 1);
    CHECK(game.next("phase")["phase"] == "aim");

    nlohmann::json ruling{{"call", "in-play"}, {"place", {0.0, 4.5}}};
    while (ruling["call"] == "in-play") {
        keys("key space space");
        CHECK(game.next("throw")["from"] == ruling["place"]);
        ruling = game.next("ruling");
        CHECK(ruling["stage"] == 1);
        keys("key space");
        game.settle();
    }
    CHECK((ruling["call"] == "holed" || ruling["call"] == "tap-in"));
    keys("key space space space");
    CHECK(game.next("ruling")["stage"] == 2);
}

TEST_CASE("The game's sound can be rendered to a file") {
    const Desktop desktop;
    const std::string wave = desktop.home().path("sound.wav");
    setenv("ALSOFT_CONF",
           desktop.home()
               .write("openal.conf", "drivers = wave\nsample-type = int16\n[wave]\nfile = " + wave + "\n")
               .c_str(),
           1);
    RunningGame game("--world flat --wind 0");
    unsetenv("ALSOFT_CONF");
    const auto loud_samples = [&] {
        const std::string bytes = contents(wave);
        int count = 0;
        // High bytes, past the header.
        for (std::size_t at = 101; at < bytes.size(); at += 2)
            count += std::abs(static_cast<std::int8_t>(bytes[at])) > 4 ? 1 : 0;
        return count;
    };
    REQUIRE(eventually([&] { return contents(wave).size() > 100000; }));
    CHECK(loud_samples() == 0);
    keys("key space space space");
    CHECK(eventually([&] { return loud_samples() > 1000; }));
}

TEST_CASE("Sound comes back after its device has gone") {
    const Desktop desktop;
    // OpenAL takes a failed write for a device that was unplugged.
    const std::string device = desktop.home().path("device");
    std::filesystem::create_symlink("/dev/full", device);
    setenv("ALSOFT_CONF",
           desktop.home().write("openal.conf", "drivers = wave\n[wave]\nfile = " + device + "\n").c_str(), 1);
    RunningGame game("--world flat");
    unsetenv("ALSOFT_CONF");
    std::filesystem::rename(desktop.home().write("new", ""), device);
    CHECK(eventually([&] { return contents(device).size() > 100000; }));
}

} // namespace

} // namespace updraft::test
