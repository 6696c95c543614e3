#include "app/input.hpp"

#include "app/keymap.hpp"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>

#include <utility>

namespace updraft::app {

Input::Input(const Window& window, Gui& gui) : handle_(window.handle()), gui_(gui) {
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
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        of(handle).intents_.dropped_files.assign(paths, paths + count);
    });
}

Input& Input::of(GLFWwindow* handle) { return *static_cast<Input*>(glfwGetWindowUserPointer(handle)); }

Intents Input::poll() {
    glfwPollEvents();
    if (is_looking_) turn_with_mouse();
    intents_.quit = intents_.quit || glfwWindowShouldClose(handle_) == GLFW_TRUE;
    return std::exchange(intents_, {});
}

void Input::on_key(const Gui::KeyEvent& event) {
    // A release goes to both sides, whichever had the press, so no key can stick.
    const bool is_release = event.action == GLFW_RELEASE;
    if (event.key == GLFW_KEY_UNKNOWN) return;
    if (is_release || Gui::is_typing()) gui_.send(event);
    if (event.action == GLFW_REPEAT || (!is_release && Gui::is_typing())) return;

    if (const auto control = control_of(event.key))
        intents_.commands.emplace_back(game::Hold{*control, !is_release});
    if (is_release) return;
    if (auto command = command_of(event.key)) intents_.commands.push_back(std::move(*command));
    if (event.key == GLFW_KEY_TAB && (event.modifiers & GLFW_MOD_ALT) == 0)
        intents_.toggle_panel = !intents_.toggle_panel;
    if (event.key == GLFW_KEY_F1) intents_.toggle_fullscreen = !intents_.toggle_fullscreen;
    if (event.key == GLFW_KEY_ESCAPE) intents_.quit = true;
}

void Input::on_mouse_button(int button, int action, int modifiers) {
    if (button == GLFW_MOUSE_BUTTON_RIGHT)
        set_looking(action == GLFW_PRESS && !Gui::uses_mouse());
    else if (!is_looking_ || action == GLFW_RELEASE)
        ImGui_ImplGlfw_MouseButtonCallback(handle_, button, action, modifiers);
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
    if (turn_deg != glm::dvec2(0)) intents_.commands.emplace_back(game::Look{turn_deg.x, -turn_deg.y});
}

} // namespace updraft::app
