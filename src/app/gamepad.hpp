// A gamepad in GLFW's standard layout, as the same commands that keys give.
#pragma once

#include "app/intents.hpp"
#include "game/game.hpp"

#include <GLFW/glfw3.h>

#include <array>
#include <set>
#include <string>

namespace updraft::app {

class Gamepad {
public:
    // Of the first gamepad that GLFW has a mapping for; at rest if there is none.
    static GLFWgamepadstate read();

    // Tells the player once of each gamepad that GLFW has no mapping for.
    void notice_unknown(Intents& intents);
    // Adds what has changed since the last call.
    void translate(const GLFWgamepadstate& state, game::Phase phase, Intents& intents);
    // The right stick, from -1 to 1, right and up.
    static glm::dvec2 look(const GLFWgamepadstate& state);

private:
    std::set<std::string> noticed_guids_;
    std::array<double, game::control_count> amounts_{};
    std::array<bool, GLFW_GAMEPAD_BUTTON_LAST + 1> was_down_{};
};

} // namespace updraft::app
