#include "app/gamepad.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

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

void Gamepad::translate(const GLFWgamepadstate& state, game::Phase phase, bool has_landing, double time_s,
                        Intents& intents) {
    intents.hold(control_amounts(state, phase), held_);

    using game::Press;
    const std::map<int, screens::Action> buttons{
        {GLFW_GAMEPAD_BUTTON_A, Press::Next},
        {GLFW_GAMEPAD_BUTTON_B, Press::Back},
        {GLFW_GAMEPAD_BUTTON_X,
         has_landing ? screens::Action(Press::GoToLanding) : session::Shortcut::UsePanel},
        {GLFW_GAMEPAD_BUTTON_Y, Press::NextCamera},
        {GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, Press::PreviousBody},
        {GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, Press::NextBody},
        {GLFW_GAMEPAD_BUTTON_START, session::Shortcut::Start},
        {GLFW_GAMEPAD_BUTTON_RIGHT_THUMB, Press::Again},
        {GLFW_GAMEPAD_BUTTON_BACK, session::Shortcut::Pause}};
    for (const auto& [button, action] : buttons) {
        const bool is_down = state.buttons[button] == GLFW_PRESS;
        if (std::exchange(was_down_.at(button), is_down) != is_down) intents.add(action, is_down, time_s);
    }
}

bool Gamepad::has_gone_down(const GLFWgamepadstate& state, int button) {
    const bool is_down = state.buttons[button] == GLFW_PRESS;
    return !std::exchange(was_down_.at(button), is_down) && is_down;
}

std::optional<ui::Step> Gamepad::navigate(const GLFWgamepadstate& state, double time_s, Intents& intents) {
    using enum ui::Step;
    intents.hold({}, held_);
    if (has_gone_down(state, GLFW_GAMEPAD_BUTTON_START)) intents.add(session::Shortcut::Start, true, time_s);
    if (has_gone_down(state, GLFW_GAMEPAD_BUTTON_B)) intents.commands.emplace_back(session::Escape());
    // The button that showed a panel also hides it.
    if (has_gone_down(state, GLFW_GAMEPAD_BUTTON_X)) intents.add(session::Shortcut::Panel, true, time_s);
    if (has_gone_down(state, GLFW_GAMEPAD_BUTTON_A)) return Choose;

    const auto is_pushed = [&](int button, int axis, float sign) {
        return state.buttons[button] == GLFW_PRESS || sign * state.axes[axis] > 0.6F;
    };
    std::optional<ui::Step> step;
    if (is_pushed(GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GLFW_GAMEPAD_AXIS_LEFT_X, -1)) step = Left;
    if (is_pushed(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, GLFW_GAMEPAD_AXIS_LEFT_X, 1)) step = Right;
    if (is_pushed(GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW_GAMEPAD_AXIS_LEFT_Y, -1)) step = Up;
    if (is_pushed(GLFW_GAMEPAD_BUTTON_DPAD_DOWN, GLFW_GAMEPAD_AXIS_LEFT_Y, 1)) step = Down;
    // A direction that is held repeats, as a key does.
    const bool is_new = std::exchange(held_step_, step) != step;
    if (!is_new && time_s < repeats_at_s_) return std::nullopt;
    repeats_at_s_ = time_s + (is_new ? 0.4 : 0.1);
    return step;
}

bool Gamepad::is_in_use(const GLFWgamepadstate& state) {
    return std::ranges::count(state.buttons, GLFW_PRESS) > 0 ||
           std::ranges::any_of(std::span(state.axes).first(4),
                               [](float axis) { return std::abs(axis) > 0.5F; });
}

screens::KeyLabels Gamepad::labels() {
    using enum game::Control;
    using game::Press;
    using session::Shortcut;
    static const std::map<std::string, std::vector<screens::Action>> actions{
        {"A", {Press::Next}},
        {"B", {Press::Back}},
        {"X", {Press::GoToLanding, Shortcut::UsePanel}},
        {"Y", {Press::NextCamera}},
        {"LB", {Press::PreviousBody}},
        {"RB", {Press::NextBody}},
        {"LT", {Sink}},
        {"RT", {Rise}},
        {"L3", {Run}},
        {"R3", {Press::Again}},
        {"Start", {Shortcut::Play, Shortcut::Menu}},
        {"Back", {Shortcut::Pause}},
        {"Stick", {Forward, Back, StepLeft, StepRight, TurnLeft, TurnRight, Shortcut::FlyOver}},
        {"↑", {Up}},
        {"↓", {Down}},
        {"←", {Left}},
        {"→", {Right}}};
    screens::KeyLabels labels;
    for (const auto& [label, all] : actions)
        for (const screens::Action& action : all) labels.rows.push_back({action, "", label});
    return labels;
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
