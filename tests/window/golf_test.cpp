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
    RunningGame game("--world flat --controls assisted --seed 1 --course", {course});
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

TEST_CASE("A swing is timed by its events even when they all fall into one frame") {
    const Desktop desktop;
    RunningGame game("--world flat --play golf --course",
                     {desktop.home().write("small.toml", small_course_file)});
    const auto error_deg = [&] {
        const nlohmann::json release = game.next("release");
        game.next("ruling");
        return release["thrown"]["heading"].get<double>() - release["aimed"]["heading"].get<double>();
    };
    // A busy machine only makes the hold longer, and so later. By the frame's time it would be a tap.
    game.in_one_frame("key space keydown space sleep 1.1 keyup space key space");
    CHECK(error_deg() > 3);
}

TEST_CASE("The mouse pulls back and pushes through") {
    const Desktop desktop;
    RunningGame game("--world flat --play golf --course",
                     {desktop.home().write("small.toml", small_course_file)});
    game.settle();
    keys("mousedown 1 mousemove_relative 0 60 mousemove_relative 0 60 mousemove_relative -- 30 -100 "
         "mousemove_relative -- 30 -100 mouseup 1");
    const nlohmann::json release = game.next("release");
    CHECK(release["thrown"]["speed"] < 0.7 * release["aimed"]["speed"].get<double>());
    CHECK(release["thrown"]["heading"] > release["aimed"]["heading"].get<double>() + 3);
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
