// Where the game is shown and played: a desktop's window, or a page in a browser. Its OpenGL context is
// current.
#pragma once

#include "app/keymap.hpp"
#include "app/window_events.hpp"
#include "game/messages.hpp"
#include "render/gl_driver.hpp"
#include "ui/theme.hpp"

#include <GLFW/glfw3.h>

#include <string>
#include <vector>

namespace updraft::app {

class Window {
public:
    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    virtual screens::Host host() const = 0;
    virtual render::driver::Loader gl_loader() const = 0;
    // The size is zero while the window is minimised.
    virtual glm::ivec2 size_px() const = 0;
    // Returns the size in the units of the cursor.
    virtual glm::ivec2 size() const = 0;
    virtual ui::DisplayScale display_scale() const = 0;
    virtual void toggle_fullscreen() = 0;

    // Returns what has happened since the last call, in order.
    virtual std::vector<WindowEvent> take_events() = 0;
    // Returns the time at that call, on the clock of the events.
    virtual double time_s() const = 0;
    virtual std::vector<game::Message> take_messages() = 0;
    // A captured mouse is hidden, sends no events, and never meets an edge.
    virtual void capture_mouse(bool is_captured) = 0;
    virtual glm::dvec2 cursor() const = 0;
    // Returns the state of the first gamepad with a known layout, or one at rest if there is none.
    virtual GLFWgamepadstate gamepad() = 0;
    // Returns what is printed on the key if it types a character, and otherwise nothing.
    virtual std::string key_name(int key) const = 0;
    // Returns other keys for the actions whose usual keys belong to a browser.
    virtual ChosenKeys own_keys() const { return {}; }
    // Puts the text on the clipboard. The words come as a message only once it is there.
    virtual void copy(const std::string& text, const std::string& words) = 0;
    // Opens the host's file picker, if it has one. The files come later, as an event.
    virtual void pick_files(screens::FileUse /*use*/) {}
    // Gives the words to a screen reader, if the host has a way to. Urgent ones interrupt it.
    virtual void announce(const std::string& /*words*/, bool /*is_urgent*/) {}

    // Dear ImGui's platform back end, which also gives it the clipboard.
    virtual void start_gui() = 0;
    virtual void stop_gui() = 0;
    virtual void begin_gui_frame() = 0;
    virtual void send_key_to_gui(const KeyEvent& event) = 0;
};

} // namespace updraft::app
