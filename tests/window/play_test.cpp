// The real game, played with real key presses.
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "window/desktop.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <utility>

namespace updraft::test {
namespace {

double distance_from_start_m(const nlohmann::json& thrown) {
    return std::hypot(thrown["from"][0].get<double>(), thrown["from"][1].get<double>());
}

TEST_CASE("Keys go through every phase and throw a frisbee and a spear") {
    const Desktop desktop;
    RunningGame game("");
    keys("key w");
    game.settle();
    for (const char* phase : {"aim", "power", "flight"}) {
        keys("key space");
        CHECK(game.next("phase")["phase"] == phase);
    }
    const auto disc = game.next("throw");
    CHECK(disc["body"] == "Frisbee");
    CHECK(disc["from"][1] > 0.01);
    CHECK(disc["carry"]["distance_m"] > 15);
    CHECK(disc["outcome"] == "rest");

    // Held long enough to auto-repeat, Space still acts once.
    keys("keydown space sleep 1 keyup space key 2 space BackSpace space w space Up space");
    for (const char* phase : {"walk", "aim", "walk", "aim", "power", "flight"})
        CHECK(game.next("phase")["phase"] == phase);
    const auto spear = game.next("throw");
    CHECK(spear["outcome"] == "stuck");
    CHECK(spear["carry"]["distance_m"] > 15);

    keys("key r Escape");
    CHECK(game.next("throw")["end"] == spear["end"]);
    CHECK(game.process().wait() == 0);
    CHECK(game.process().errors().empty());
}

TEST_CASE("Typing in a field moves nobody and Esc leaves the field first") {
    const Desktop desktop;
    RunningGame game("--world flat");
    keys("keydown w");
    game.click_field("Speed");
    keys("keyup w type wasd2");
    keys("key space Escape");
    CHECK(game.next("focus")["text"] == "game");
    keys("key space space space");
    const auto first = game.next("throw");
    CHECK(first["body"] == "Frisbee");
    CHECK(first["release"]["speed"] == load_body("frisbee")->def().release.speed_mps);
    CHECK(first["release"]["height"] == 1.5);
    keys("key space");
    game.settle();
    CHECK(game.throw_now()["from"] == first["from"]);
}

TEST_CASE("A field takes a decimal comma or point and refuses a negative mass") {
    const Desktop desktop;
    setenv("LC_ALL", "de_DE.UTF-8", 1);
    RunningGame game("--world flat");
    unsetenv("LC_ALL");
    const auto enter = [&](const std::string& field, const std::string& typed) {
        game.click_field(field);
        keys("type -- " + typed);
        keys("key Return");
        game.next("focus");
    };
    for (const auto& [typed, speed_mps] :
         {std::pair{"0,9", 0.9}, std::pair{"36km/h", 10.0}, std::pair{"0.9", 0.9}}) {
        enter("Speed", typed);
        CHECK(game.throw_now()["release"]["speed"].get<double>() == Approx(speed_mps));
    }
    enter("Mass", "-1");
    CHECK_THAT(game.next("error")["text"].get<std::string>(), mentions("Mass must be from"));
}

TEST_CASE("Capturing a moving mouse turns no view and a click then changes no slider") {
    const Desktop desktop;
    RunningGame game("--world flat");
    keys(fmt::format("mousemove --window {} 100 500 {} mousedown 3", game.window(),
                     game.move_to("Speed slider")));
    game.settle();
    keys("click 1");
    game.settle();
    const auto still = game.throw_now()["release"];
    CHECK(still["heading"].get<double>() == within(0.5, 0));
    CHECK(still["speed"] == load_body("frisbee")->def().release.speed_mps);

    keys("mousemove_relative 200 0");
    game.settle();
    keys("mouseup 3");
    CHECK(game.throw_now()["release"]["heading"].get<double>() == within(1, 24));
}

TEST_CASE("On a French keyboard the key in W's place walks") {
    const Desktop desktop;
    tool("setxkbmap", "fr");
    RunningGame game("--world flat");
    constexpr int w_place = 25;
    keys(fmt::format("key {}", w_place));
    game.settle();
    CHECK(distance_from_start_m(game.throw_now()) > 0.01);
}

TEST_CASE("Minimising in mid-flight loses nothing") {
    const Desktop desktop;
    const Process manager({"openbox"});
    REQUIRE(eventually([] {
        return tool("xprop", "-root _NET_SUPPORTING_WM_CHECK").find("window id") != std::string::npos;
    }));
    RunningGame game("--world flat");
    keys("key space space space");
    for (const char* phase : {"aim", "power", "flight"}) CHECK(game.next("phase")["phase"] == phase);
    // The window manager may drop a request that comes while it is busy, so each is repeated until it holds.
    const auto ask_until = [&](const std::string& request, const std::string& state) {
        return eventually([&] {
            keys(fmt::format("{} {} sleep 0.3", request, game.window()));
            return tool("xprop", "WM_STATE -id " + game.window()).find(state) != std::string::npos;
        });
    };
    REQUIRE(ask_until("windowminimize", "Iconic"));
    REQUIRE(ask_until("windowactivate", "Normal"));
    CHECK(game.next("throw")["outcome"] == "rest");
    keys("windowfocus --sync " + game.window());
    game.settle();
    CHECK(game.process().errors().empty());
}

TEST_CASE("Fullscreen twice restores the size and the place") {
    const Desktop desktop;
    RunningGame game("--world flat --size 800x500");
    keys("windowmove --sync " + game.window() + " 120 70");
    const auto geometry = [&] { return tool("xdotool", "getwindowgeometry " + game.window()); };
    const std::string before = geometry();
    keys("key F1");
    CHECK(eventually([&] { return geometry().ends_with("1600x900"); }));
    game.settle();
    keys("key F1");
    CHECK(eventually([&] { return geometry() == before; }));
}

TEST_CASE("A user's disc reloads when saved and a bad save changes nothing") {
    const Desktop desktop;
    const Scratch scratch;
    RunningGame game("--world flat --wind 0 --body", {scratch.write("mine.toml", golf_disc_file)});
    const auto logged = game.throw_now();
    CHECK(logged["carry"] == sim_json("throw", {"--body", scratch.path("mine.toml")})["carry"]);
    CHECK_THAT(logged["command"].get<std::string>(), mentions("mine.toml") && mentions("--world flat"));
    scratch.write("mine.toml", replaced(golf_disc_file, "speed = 25", "speed = 19.5"));
    CHECK(game.next("notice")["text"] == "Reloaded My driver");
    scratch.write("mine.toml", replaced(golf_disc_file, "0.175", "-1"));
    CHECK_THAT(game.next("error")["text"].get<std::string>(), mentions("mine.toml:4"));
    CHECK(game.throw_now()["release"]["speed"] == 19.5);
}

TEST_CASE("With no display or no OpenGL 3.3 the game says so in one line") {
    const Desktop desktop;
    const auto [setting, cause] = GENERATE(std::pair{"--unset=DISPLAY", "no display"},
                                           std::pair{"MESA_GL_VERSION_OVERRIDE=2.1", "OpenGL 3.3"});
    const Finished finished = run({"env", setting, built_program("updraft"), "--world", "flat"});
    CHECK(finished.code == 1);
    CHECK_THAT(finished.errors, mentions(cause));
    CHECK(std::ranges::count(finished.errors, '\n') == 1);
}

TEST_CASE("The game refuses bad flags before it opens a window") {
    const std::string flag = GENERATE("--size=big", "--size=0x0", "--quality=best", "--body=none",
                                      "--wind=-1", "--world=none.png");
    const Finished finished = run({"env", "--unset=DISPLAY", built_program("updraft"), flag});
    CHECK(finished.code == 2);
    CHECK_THAT(finished.errors, mentions(flag.substr(0, flag.find('='))));
}

TEST_CASE("A screenshot is refused before the window opens if its input or its place is bad") {
    const Scratch scratch;
    const std::string body = scratch.write("mine.toml", golf_disc_file);
    const auto refusal = [&](const Words& flags) {
        const Finished finished = run(command_line("env", "--unset=DISPLAY", flags));
        CHECK(finished.code == 2);
        return finished.errors;
    };
    const std::string game = built_program("updraft");
    CHECK_THAT(refusal({game, "--world=flat", "--body", body, "--screenshot", body, "--benchmark"}),
               mentions("would replace the input") && mentions("--benchmark has no effect"));
    CHECK_THAT(refusal({game, "--world=flat", "--import=nosuch.csv", "--screenshot", scratch.path("a.png")}),
               mentions("--import: nosuch.csv"));
}

} // namespace
} // namespace updraft::test
