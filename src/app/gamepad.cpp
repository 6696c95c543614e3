#include "app/gamepad.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace updraft::app {
namespace {

// A worn stick does not centre, and the curve gives a fine touch near the middle.
double stick_amount(float axis) {
    constexpr double dead_zone = 0.18;
    return std::pow(std::clamp((axis - dead_zone) / (1 - dead_zone), 0.0, 1.0), 2);
}

ControlAmounts control_amounts(const GLFWgamepadstate& state, game::Phase phase) {
    using enum game::Control;
    ControlAmounts amounts;
    const float right = state.axes[GLFW_GAMEPAD_AXIS_LEFT_X];
    const float back = state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y];
    const bool is_walking = phase == game::Phase::Walk;
    const bool is_powering = phase == game::Phase::Power;
    amounts[Up] = state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_UP];
    amounts[Down] = state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_DOWN];
    amounts[Left] = state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT];
    amounts[Right] = state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_RIGHT];
    amounts[Run] = state.buttons[GLFW_GAMEPAD_BUTTON_LEFT_THUMB];
    // Triggers rest at -1.
    amounts[Rise] = stick_amount((state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] + 1) / 2);
    amounts[Sink] = stick_amount((state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] + 1) / 2);
    if (stick_amount(-back) > 0) amounts[is_powering ? Up : Forward] = stick_amount(-back);
    if (stick_amount(back) > 0) amounts[is_powering ? Down : Back] = stick_amount(back);
    amounts[is_walking ? StepLeft : TurnLeft] = stick_amount(-right);
    amounts[is_walking ? StepRight : TurnRight] = stick_amount(right);
    return amounts;
}

} // namespace

void Gamepad::translate(const GLFWgamepadstate& state, game::Phase phase, double time_s, Intents& intents) {
    intents.hold(control_amounts(state, phase), held_);

    using game::Press;
    static const std::map<int, screens::Action> buttons{
        {GLFW_GAMEPAD_BUTTON_A, Press::Next},
        {GLFW_GAMEPAD_BUTTON_B, Press::Back},
        {GLFW_GAMEPAD_BUTTON_X, Press::GoToLanding},
        {GLFW_GAMEPAD_BUTTON_Y, Press::NextCamera},
        {GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, Press::PreviousBody},
        {GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, Press::NextBody},
        {GLFW_GAMEPAD_BUTTON_START, session::Shortcut::Play},
        {GLFW_GAMEPAD_BUTTON_RIGHT_THUMB, Press::Again},
        {GLFW_GAMEPAD_BUTTON_BACK, session::Shortcut::Pause}};
    // Start also pauses a game. That comes first, or it would pause the one that it has just started.
    if (state.buttons[GLFW_GAMEPAD_BUTTON_START] == GLFW_PRESS && !was_down_[GLFW_GAMEPAD_BUTTON_START])
        intents.add(session::Shortcut::Menu, true, time_s);
    for (const auto& [button, action] : buttons) {
        const bool is_down = state.buttons[button] == GLFW_PRESS;
        if (std::exchange(was_down_.at(button), is_down) != is_down) intents.add(action, is_down, time_s);
    }
}

void Gamepad::swing(const GLFWgamepadstate& state, double time_s, Intents& intents) {
    using enum match::SwingInput::Kind;
    // The mark is at the rim, which a thumb can find by feel. A short throw makes sideways errors large.
    const glm::dvec2 place(0.5 * state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X],
                           state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]);
    const bool is_pulled = place.y > 0.25;
    if (is_pulled && !last_pulled_s_) intents.add_swing(Grip, time_s);
    if (is_pulled) last_pulled_s_ = time_s;
    if (!last_pulled_s_) return;
    intents.add_swing(Move, time_s, place);
    // A stick that has only sprung back to the middle takes the swing back.
    const bool has_rested = time_s - *last_pulled_s_ > 0.5;
    if (has_rested) intents.add_swing(Cancel, time_s);
    if (has_rested || place.y <= game::Swing::finish_depth) last_pulled_s_.reset();
}

glm::dvec2 Gamepad::look(const GLFWgamepadstate& state) {
    const auto both_ways = [](float axis) { return stick_amount(axis) - stick_amount(-axis); };
    return {both_ways(state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X]),
            -both_ways(state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y])};
}

} // namespace updraft::app
