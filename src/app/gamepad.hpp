// A gamepad in GLFW's standard layout, as the same commands that keys give.
#pragma once

#include "app/intents.hpp"
#include "game/stance.hpp"
#include "ui/focus.hpp"

#include <GLFW/glfw3.h>

#include <array>
#include <optional>

namespace updraft::app {

class Gamepad {
public:
    static constexpr GLFWgamepadstate at_rest{.buttons = {}, .axes = {0, 0, 0, 0, -1, -1}};

    // Adds what has changed since the last call. X goes to the landing if `has_landing`, and otherwise to the
    // panel.
    void translate(const GLFWgamepadstate& state, game::Phase phase, bool has_landing, double time_s,
                   Intents& intents);
    // Takes the place of `translate` while the overlay has the focus, and returns the step that it should
    // make.
    std::optional<ui::Step> navigate(const GLFWgamepadstate& state, double time_s, Intents& intents);
    static bool is_in_use(const GLFWgamepadstate& state);
    static screens::KeyLabels labels();
    // Turns the right stick into a swing, while it swings in place of looking.
    void swing(const GLFWgamepadstate& state, double time_s, Intents& intents);
    // Returns the right stick's push, from -1 to 1, right and up.
    static glm::dvec2 look(const GLFWgamepadstate& state);

private:
    bool has_gone_down(const GLFWgamepadstate& state, int button);

    ControlAmounts held_;
    std::optional<ui::Step> held_step_;
    double repeats_at_s_ = 0;
    std::optional<double> last_pulled_s_; // This is set while the stick swings.
    std::array<bool, GLFW_GAMEPAD_BUTTON_LAST + 1> was_down_{};
};

} // namespace updraft::app
