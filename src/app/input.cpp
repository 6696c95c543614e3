#include "app/input.hpp"

#include "app/gamepad_mappings.hpp"
#include "app/keymap.hpp"
#include "session/loader.hpp"

#include <GLFW/glfw3.h>

#include <optional>
#include <utility>
#include <vector>

namespace updraft::app {

Input::Input(const Window& window, Gui& gui, const game::Settings& settings)
    : window_(window), handle_(window.handle()), gui_(gui), settings_(settings) {
    glm::dvec2 cursor;
    glfwGetCursorPos(handle_, &cursor.x, &cursor.y);
    gui_.move_cursor(cursor);

    game::Messages faults;
    glfwUpdateGamepadMappings(user_gamepad_mappings(faults).c_str());
    for (game::Message& fault : faults.take()) intents_.commands.emplace_back(std::move(fault));

    glfwSetWindowUserPointer(handle_, this);
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
        of(handle).events_.emplace_back(KeyEvent{key, scancode, action, modifiers});
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
        of(handle).events_.emplace_back(CharacterEvent{character});
    });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        if (!of(handle).is_looking_) of(handle).events_.emplace_back(CursorEvent{glm::dvec2(x, y)});
    });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int has_entered) {
        if (has_entered == GLFW_FALSE && !of(handle).is_looking_)
            of(handle).events_.emplace_back(CursorEvent{});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int /*modifiers*/) {
        of(handle).events_.emplace_back(ButtonEvent{button, action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double across, double up) {
        of(handle).events_.emplace_back(ScrollEvent{{across, up}});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        of(handle).intents_.dropped_files.assign(paths, paths + count);
    });
}

Input& Input::of(GLFWwindow* handle) { return *static_cast<Input*>(glfwGetWindowUserPointer(handle)); }

Intents Input::poll(game::Phase phase, double frame_s) {
    glfwPollEvents();
    for (; !events_.empty() && !must_wait(events_.front()); events_.pop_front())
        std::visit([this](const auto& event) { this->handle(event); }, events_.front());
    if (is_looking_) turn_with_mouse();
    gamepad_.notice_unknown(intents_);
    const GLFWgamepadstate pad = Gamepad::read();
    gamepad_.translate(pad, phase, intents_);
    turn(Gamepad::look(pad) * ((phase == game::Phase::Walk ? 120 : 35) * frame_s));
    intents_.quit = intents_.quit || glfwWindowShouldClose(handle_) == GLFW_TRUE;
    return std::exchange(intents_, {});
}

bool Input::must_wait(const Event& event) const {

    // The overlay must first see where the cursor is, to say whether a click is its own.
    const auto* button = std::get_if<ButtonEvent>(&event);
    const bool is_click = button != nullptr && button->button == GLFW_MOUSE_BUTTON_LEFT;
    const bool is_early = gui_.has_unseen_change() || (is_click && gui_.has_unseen_move());
    // A minimised window draws no overlay to wait for.
    return is_early && window_.size_px().x > 0;
}

void Input::handle(const KeyEvent& event) {
    // A release goes to both sides, whichever had the press, so no key can stick.
    const bool is_release = event.action == GLFW_RELEASE;
    if (event.key == GLFW_KEY_UNKNOWN) return;
    if (is_release || Gui::is_typing()) gui_.send_key(event);
    if (is_release) {
        for (const ui::Action& action : held_[event.key]) intents_.add(action, false);
        held_.erase(event.key);
    } else if (event.action == GLFW_REPEAT) {
        for (const ui::Action& action : held_[event.key])
            if (action == ui::Action(session::Shortcut::StepBack) ||
                action == ui::Action(session::Shortcut::StepOn))
                intents_.add(action, true);
    } else if (!Gui::is_typing()) {
        on_press(event);
    }
}

void Input::on_press(const KeyEvent& event) {
    if (const std::optional<ui::Action> action = std::exchange(rebinding_, std::nullopt)) {
        if (event.key != GLFW_KEY_ESCAPE)
            intents_.commands.emplace_back(
                session::ChangeSetting(&game::Settings::keys, rebound(settings_.keys, *action, event.key)));
        return;
    }
    if (event.key == GLFW_KEY_ESCAPE) intents_.quit = true;
    if (event.key == GLFW_KEY_TAB && (event.modifiers & GLFW_MOD_ALT) != 0) return;
    const std::vector<ui::Action>& actions = held_[event.key] = actions_of(settings_.keys, event.key);
    for (const ui::Action& action : actions) intents_.add(action, true);
    const int number = event.key - GLFW_KEY_1;
    if (actions.empty() && number >= 0 && number < std::ssize(session::numbered_bodies()))
        intents_.commands.emplace_back(game::SelectBody{session::numbered_bodies()[number]});
}

void Input::handle(const CharacterEvent& event) {
    if (Gui::is_typing()) gui_.send_character(event.character);
}

void Input::handle(const CursorEvent& event) {
    // In a slow frame, the start of a drag arrives with its press, before the mouse can be captured.
    if (is_looking_ && event.cursor && gui_.cursor()) turn_by_counts(*event.cursor - *gui_.cursor());
    gui_.move_cursor(event.cursor);
}

void Input::handle(const ButtonEvent& event) {
    if (event.button == GLFW_MOUSE_BUTTON_RIGHT) {
        set_looking(event.is_press && !Gui::uses_mouse());
        return;
    }
    const bool is_left = event.button == GLFW_MOUSE_BUTTON_LEFT;
    if (is_left) gui_.set_left_button(event.is_press && !is_looking_);
    if (!event.is_press) return;
    rebinding_.reset();
    if (event.button == GLFW_MOUSE_BUTTON_MIDDLE) intents_.commands.emplace_back(game::Press::Next);
    const std::optional<glm::dvec2>& cursor = gui_.cursor();
    if (!is_left || !cursor || is_looking_ || Gui::is_typing() || Gui::is_under_mouse()) return;
    glm::ivec2 size;
    glfwGetWindowSize(handle_, &size.x, &size.y);
    intents_.commands.emplace_back(session::ClickGround{*cursor / glm::dvec2(glm::max(size, 1))});
}

void Input::handle(const ScrollEvent& event) {
    if (Gui::is_under_mouse())
        gui_.scroll(event.notches);
    else
        intents_.commands.emplace_back(game::NudgeSpeed{event.notches.y});
}

void Input::turn(const glm::dvec2& turn_deg) {
    const glm::dvec2 scaled_deg = turn_deg * settings_.mouse_sensitivity;
    if (turn_deg != glm::dvec2(0))
        intents_.commands.emplace_back(
            game::Look{scaled_deg.x, settings_.inverts_look ? -scaled_deg.y : scaled_deg.y});
}

void Input::set_looking(bool looking) {
    if (looking == is_looking_) return;
    if (is_looking_) turn_with_mouse();
    is_looking_ = looking;
    Gui::ignore_mouse(looking);
    glfwSetInputMode(handle_, GLFW_CURSOR, looking ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    // Capturing moves the cursor, and that jump is no turn.
    last_cursor_.reset();
}

void Input::turn_by_counts(const glm::dvec2& counts) {
    constexpr double degrees_per_count = 0.12;
    turn(glm::dvec2(counts.x, -counts.y) * degrees_per_count);
}

void Input::turn_with_mouse() {
    glm::dvec2 cursor;
    glfwGetCursorPos(handle_, &cursor.x, &cursor.y);
    turn_by_counts(cursor - last_cursor_.value_or(cursor));
    last_cursor_ = cursor;
}

} // namespace updraft::app
