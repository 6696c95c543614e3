#include "app/desktop/gamepad_mappings.hpp"
#include "app/gamepad.hpp"
#include "app/keymap.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

#include <cstdlib>
#include <vector>

namespace updraft::test {
namespace {

using Actions = std::vector<screens::Action>;
using game::Control;

TEST_CASE("In the stepping preset A and D step and still aim and Q and E float") {
    const app::ChosenKeys keys = app::with_a_and_d({}, true);
    CHECK(app::actions_of(keys, GLFW_KEY_A) == Actions{Control::StepLeft, Control::TurnLeft});
    CHECK(app::actions_of(keys, GLFW_KEY_E) == Actions{Control::Sink});
}

TEST_CASE("The choice for A and D leaves no clash with a player's own keys") {
    const app::ChosenKeys own = app::rebound({}, game::Press::Again, GLFW_KEY_Q);
    const app::ChosenKeys keys = app::with_a_and_d(app::with_a_and_d(own, true), GENERATE(false, true));
    CHECK(app::actions_of(keys, GLFW_KEY_Q) == Actions{game::Press::Again});
    CHECK(app::actions_of(keys, GLFW_KEY_A).size() == 2);
}

TEST_CASE("A rebound key never does two things at once") {
    CHECK(app::actions_of(app::rebound({}, game::Press::Next, GLFW_KEY_R), GLFW_KEY_SPACE) ==
          Actions{game::Press::Again});
    const app::ChosenKeys keys = app::rebound({}, Control::Rise, GLFW_KEY_W);
    CHECK(app::actions_of(keys, GLFW_KEY_W) == Actions{Control::Rise});
    CHECK(app::actions_of(keys, GLFW_KEY_A) == Actions{Control::TurnLeft});
}

TEST_CASE("A new action leaves alone a key that the player had already chosen") {
    CHECK(app::actions_of(app::keys_in_use({}, {}), GLFW_KEY_L) == Actions{session::Shortcut::CopyLink});
    const app::ChosenKeys keys =
        app::keys_in_use({{"again", GLFW_KEY_L}, {"run", GLFW_KEY_F}}, {{"fullscreen", GLFW_KEY_F}});
    CHECK(app::actions_of(keys, GLFW_KEY_L) == Actions{game::Press::Again});
    CHECK(app::actions_of(keys, GLFW_KEY_F) == Actions{Control::Run});
}

TEST_CASE("A gamepad walks and aims and throws") {
    TestGame played;
    app::Gamepad gamepad;
    const auto hold = [&](int button, float left_y, double time_s) {
        GLFWgamepadstate state{.buttons = {}, .axes = {0.1F, left_y, 0, 0, -1, -1}};
        if (button >= 0) state.buttons[button] = GLFW_PRESS;
        app::Intents intents;
        for (int frame = 0; frame < 2; ++frame)
            gamepad.translate(state, played.game.phase(), true, 0, intents);
        for (const session::Command& command : intents.commands)
            if (const auto* held = session::as<game::Hold>(command))
                played.controls.apply(*held);
            else if (const auto* for_game = session::as<game::Command>(command))
                played.game.apply(*for_game);
        played.wait(time_s);
    };
    const Release before = played.release();
    hold(-1, -1, 1);
    CHECK(played.game.player().place_m.x == 0);
    CHECK(played.game.player().place_m.y == Approx(4.5));
    for (int phase = 0; phase < 2; ++phase) {
        hold(GLFW_GAMEPAD_BUTTON_A, 0, 0.1);
        hold(-1, -0.59F, 1);
    }
    CHECK(played.release().launch_deg == within(0.2, before.launch_deg + 18 / 4.0));
    CHECK(played.release().speed_mps == within(0.1, before.speed_mps + 6 / 4.0));
    hold(GLFW_GAMEPAD_BUTTON_A, 0, 0.1);
    CHECK(played.game.phase() == game::Phase::Flight);
}

TEST_CASE("Gamepad layouts come from the user's file and then from SDL's variables") {
    const Scratch home;
    std::filesystem::create_directory(home.path("updraft"));
    home.write("updraft/gamecontrollerdb.txt", "first\r\n");
    setenv("XDG_CONFIG_HOME", home.path("").c_str(), 1);
    setenv("SDL_GAMECONTROLLERCONFIG_FILE", home.path("absent.txt").c_str(), 1);
    setenv("SDL_GAMECONTROLLERCONFIG", "last", 1);
    game::Messages messages;
    CHECK(app::user_gamepad_mappings(messages) == "first\n\nlast");
    CHECK_THAT(messages.take().at(0).text, mentions("absent.txt"));
}

TEST_CASE("The right stick swings when it is pulled and pushed through and not when it springs back") {
    app::Gamepad gamepad;
    match::SwingReader reader;
    double time_s = 0;
    const auto swing_after = [&](std::initializer_list<float> backs) {
        std::optional<game::Swing> swing;
        for (const float back : backs) {
            app::Intents intents;
            gamepad.swing({.buttons = {}, .axes = {0, 0, 0, back, -1, -1}}, time_s += 0.1, intents);
            for (const session::Command& command : intents.commands)
                if (const auto read = reader.read(std::get<match::SwingInput>(command), 0)) swing = read;
        }
        return swing;
    };
    CHECK_FALSE(swing_after({0.6F, 1, -0.1F, 0, 0, 0, 0, 0, 0, -1}));
    CHECK(swing_after({0.6F, 1, 1, 0.3F, -1}).value().length == 1);
}

} // namespace

} // namespace updraft::test
