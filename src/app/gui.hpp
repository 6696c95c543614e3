// Dear ImGui's context and back ends.
#pragma once

#include "app/window.hpp"

#include <deque>
#include <optional>

namespace updraft::app {

class Gui {
public:
    explicit Gui(const Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    struct KeyEvent {
        int key = 0;
        int scancode = 0;
        int action = 0;
        int modifiers = 0;
        unsigned character = 0; // If not 0, this is typed text, and the rest is unused.
    };
    void send(const KeyEvent& event) { key_events_.push_back(event); }

    static bool is_typing();
    static bool uses_mouse();
    static bool is_under_mouse();
    // While the mouse turns the view, the overlay must not see it.
    static void ignore_mouse(bool ignore);

    void begin_frame();
    static void end_frame();

private:
    void pass_on_keys();

    const Window& window_;
    std::optional<ui::DisplayScale> scale_;
    std::deque<KeyEvent> key_events_;
};

} // namespace updraft::app
