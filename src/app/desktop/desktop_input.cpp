// The desktop window's keys, mouse and gamepads, from GLFW.
#include "app/desktop/desktop_window.hpp"
#include "app/desktop/gamepad_mappings.hpp"
#include "app/gamepad.hpp"

#include <imgui_impl_glfw.h>

#include <utility>

namespace updraft::app {

DesktopWindow& DesktopWindow::of(GLFWwindow* handle) {
    return *static_cast<DesktopWindow*>(glfwGetWindowUserPointer(handle));
}

// Events come from callbacks, since polling would miss a quick press.
void DesktopWindow::listen() {
    glfwUpdateGamepadMappings(user_gamepad_mappings(messages_).c_str());
    glfwSetWindowUserPointer(handle_, this);
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
        const double time_s =
            of(handle).clock_.take_time_s(EventClock::Kind::Key, action != GLFW_RELEASE, scancode);
        of(handle).events_.emplace_back(KeyEvent{key, scancode, action, modifiers, time_s});
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
        of(handle).events_.emplace_back(CharacterEvent{character});
    });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        if (of(handle).is_captured_) return;
        const double time_s = of(handle).clock_.take_time_s(EventClock::Kind::Motion);
        of(handle).events_.emplace_back(CursorEvent{glm::dvec2(x, y), time_s});
    });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int has_entered) {
        if (has_entered == GLFW_FALSE && !of(handle).is_captured_)
            of(handle).events_.emplace_back(CursorEvent{});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int /*modifiers*/) {
        const double time_s = of(handle).clock_.take_time_s(EventClock::Kind::Button, action == GLFW_PRESS);
        of(handle).events_.emplace_back(ButtonEvent{button, action == GLFW_PRESS, time_s});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double across, double up) {
        of(handle).events_.emplace_back(ScrollEvent{{across, up}});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        of(handle).events_.emplace_back(FilesEvent{{paths, paths + count}, std::nullopt});
    });
    events_.emplace_back(CursorEvent{cursor()});
}

std::vector<WindowEvent> DesktopWindow::take_events() {
    if (!wayland_) clock_.look_ahead();
    glfwPollEvents();
    return std::exchange(events_, {});
}

void DesktopWindow::capture_mouse(bool is_captured) {
    is_captured_ = is_captured;
    glfwSetInputMode(handle_, GLFW_CURSOR, is_captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
}

glm::dvec2 DesktopWindow::cursor() const {
    glm::dvec2 cursor;
    glfwGetCursorPos(handle_, &cursor.x, &cursor.y);
    return cursor;
}

GLFWgamepadstate DesktopWindow::gamepad() {
    notice_unknown_gamepads();
    GLFWgamepadstate state{};
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick)
        if (glfwGetGamepadState(joystick, &state) == GLFW_TRUE) return state;
    return Gamepad::at_rest;
}

void DesktopWindow::notice_unknown_gamepads() {
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        if (glfwJoystickPresent(joystick) == GLFW_FALSE || glfwJoystickIsGamepad(joystick) == GLFW_TRUE)
            continue;
        // Some keyboards and motion sensors are listed as joysticks too.
        int axes = 0;
        int buttons = 0;
        glfwGetJoystickAxes(joystick, &axes);
        glfwGetJoystickButtons(joystick, &buttons);
        const char* guid = glfwGetJoystickGUID(joystick);
        const char* name = glfwGetJoystickName(joystick);
        if (axes >= 2 && buttons >= 8 && guid != nullptr && name != nullptr &&
            noticed_guids_.insert(guid).second)
            messages_.notice(unknown_gamepad_notice(name, guid));
    }
}

std::string DesktopWindow::key_name(int key) const {
    const char* printed = glfwGetKeyName(key, 0);
    return printed != nullptr ? printed : "";
}

void DesktopWindow::copy(const std::string& text, const std::string& words) {
    glfwSetClipboardString(handle_, text.c_str());
    const char* held = glfwGetClipboardString(handle_);
    // Wayland offers the text back only later, and never says whether it was taken.
    if (wayland_ || (held != nullptr && held == text))
        messages_.notice(words);
    else
        messages_.error("The clipboard did not take the text, so nothing was copied");
}

// The overlay gets its events from Gui, in their turn. Of the back end's callbacks it needs only the focus.
void DesktopWindow::start_gui() {
    ImGui_ImplGlfw_InitForOpenGL(handle_, false);
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* handle, int is_focused) {
        ImGui_ImplGlfw_WindowFocusCallback(handle, is_focused);
        if (is_focused == GLFW_FALSE) of(handle).events_.emplace_back(FocusLostEvent());
    });
}

void DesktopWindow::stop_gui() {
    glfwSetWindowFocusCallback(handle_, nullptr);
    ImGui_ImplGlfw_Shutdown();
}

void DesktopWindow::begin_gui_frame() { ImGui_ImplGlfw_NewFrame(); }

void DesktopWindow::send_key_to_gui(const KeyEvent& event) {
    ImGui_ImplGlfw_KeyCallback(handle_, event.key, event.scancode, event.action, event.modifiers);
}

} // namespace updraft::app
