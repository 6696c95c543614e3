#include "app/input.hpp"

#include "app/keymap.hpp"
#include "session/loader.hpp"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>

#include <optional>
#include <utility>
#include <vector>

namespace updraft::app {

Input::Input(const Window& window, Gui& gui, const game::Settings& settings)
    : handle_(window.handle()), gui_(gui), settings_(settings) {
    glfwSetWindowUserPointer(handle_, this);
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
        of(handle).on_key({key, scancode, action, modifiers});
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
        if (Gui::is_typing()) of(handle).gui_.send({.character = character});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int modifiers) {
        of(handle).on_mouse_button(button, action, modifiers);
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double across, double notches) {
        if (Gui::is_under_mouse())
            ImGui_ImplGlfw_ScrollCallback(handle, across, notches);
        else
            of(handle).intents_.commands.emplace_back(game::NudgeSpeed{notches});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        of(handle).intents_.dropped_files.assign(paths, paths + count);
    });
}

Input& Input::of(GLFWwindow* handle) { return *static_cast<Input*>(glfwGetWindowUserPointer(handle)); }

Intents Input::poll(game::Phase phase, double frame_s) {
    glfwPollEvents();
    if (is_looking_) turn_with_mouse();
    const GLFWgamepadstate pad = Gamepad::read();
    gamepad_.translate(pad, phase, intents_);
    turn(Gamepad::look(pad) * ((phase == game::Phase::Walk ? 120 : 35) * frame_s));
    intents_.quit = intents_.quit || glfwWindowShouldClose(handle_) == GLFW_TRUE;
    return std::exchange(intents_, {});
}

void Input::on_key(const Gui::KeyEvent& event) {
    // A release goes to both sides, whichever had the press, so no key can stick.
    const bool is_release = event.action == GLFW_RELEASE;
    if (event.key == GLFW_KEY_UNKNOWN) return;
    if (is_release || Gui::is_typing()) gui_.send(event);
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

void Input::on_press(const Gui::KeyEvent& event) {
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

void Input::on_mouse_button(int button, int action, int modifiers) {
    const bool is_press = action == GLFW_PRESS;
    if (button == GLFW_MOUSE_BUTTON_RIGHT) {
        set_looking(is_press && !Gui::uses_mouse());
        return;
    }
    if (!is_looking_ || !is_press) ImGui_ImplGlfw_MouseButtonCallback(handle_, button, action, modifiers);
    if (!is_press) return;
    rebinding_.reset();
    if (button == GLFW_MOUSE_BUTTON_MIDDLE) intents_.commands.emplace_back(game::Press::Next);
    if (button != GLFW_MOUSE_BUTTON_LEFT || is_looking_ || Gui::is_typing() || Gui::is_under_mouse()) return;
    glm::dvec2 cursor;
    glm::ivec2 size;
    glfwGetCursorPos(handle_, &cursor.x, &cursor.y);
    glfwGetWindowSize(handle_, &size.x, &size.y);
    intents_.commands.emplace_back(session::ClickGround{cursor / glm::dvec2(glm::max(size, 1))});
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

void Input::turn_with_mouse() {
    constexpr double degrees_per_count = 0.12;
    glm::dvec2 cursor;
    glfwGetCursorPos(handle_, &cursor.x, &cursor.y);
    const glm::dvec2 turn_deg = (cursor - last_cursor_.value_or(cursor)) * degrees_per_count;
    last_cursor_ = cursor;
    turn({turn_deg.x, -turn_deg.y});
}

} // namespace updraft::app
