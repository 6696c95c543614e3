// The one gate for keys, mouse and dropped files.
#pragma once

#include "app/gui.hpp"
#include "game/commands.hpp"

#include <filesystem>

namespace updraft::app {

struct Intents {
    std::vector<game::Command> commands;
    std::vector<std::string> dropped_files;
    bool toggle_panel = false;
    bool toggle_fullscreen = false;
    bool quit = false;
};

// It takes events from GLFW's callbacks, since polling would miss a quick press.
class Input {
public:
    Input(const Window& window, Gui& gui);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    // What has happened since the last call.
    Intents poll();

private:
    static Input& of(GLFWwindow* handle);
    void on_key(const Gui::KeyEvent& event);
    void on_mouse_button(int button, int action, int modifiers);
    void turn_with_mouse();
    void set_looking(bool looking);

    GLFWwindow* handle_;
    Gui& gui_;
    Intents intents_;
    bool is_looking_ = false;
    std::optional<glm::dvec2> last_cursor_;
};

} // namespace updraft::app
