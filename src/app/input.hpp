// The one gate for keys, mouse, gamepad and dropped files.
#pragma once

#include "app/gamepad.hpp"
#include "app/gui.hpp"
#include "app/window.hpp"
#include "game/settings.hpp"

#include <map>
#include <optional>
#include <vector>

namespace updraft::app {

// It takes events from GLFW's callbacks, since polling would miss a quick press.
class Input {
public:
    Input(const Window& window, Gui& gui, const game::Settings& settings);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    // What has happened since the last call.
    Intents poll(game::Phase phase, double frame_s);
    // The next key is for this action, unless it is Esc.
    void listen_for(const ui::Action& action) { rebinding_ = action; }
    const std::optional<ui::Action>& rebinding() const { return rebinding_; }

private:
    static Input& of(GLFWwindow* handle);
    void on_key(const Gui::KeyEvent& event);
    void on_press(const Gui::KeyEvent& event);
    void on_mouse_button(int button, int action, int modifiers);
    void turn(const glm::dvec2& turn_deg);
    void turn_with_mouse();
    void set_looking(bool looking);

    GLFWwindow* handle_;
    Gui& gui_;
    const game::Settings& settings_;
    Gamepad gamepad_;
    Intents intents_;
    // As they were when each key went down, so that none sticks if it is rebound meanwhile.
    std::map<int, std::vector<ui::Action>> held_;
    std::optional<ui::Action> rebinding_;
    bool is_looking_ = false;
    std::optional<glm::dvec2> last_cursor_;
};

} // namespace updraft::app
