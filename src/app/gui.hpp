// Dear ImGui's context and back ends.
#pragma once

#include "app/window.hpp"

#include <optional>

namespace updraft::app {

// ImGui 1.86 looks at the cursor, the buttons and the keys once a frame. If two changes fell into one slow
// frame, it would miss a click, or see it where the cursor went next. So the caller holds events back while
// the overlay has yet to see an earlier one.
class Gui {
public:
    explicit Gui(Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    // The cursor is empty once it has left the window.
    void move_cursor(const std::optional<glm::dvec2>& cursor);
    void set_left_button(bool is_down);
    void send_key(const KeyEvent& event);
    static void send_character(unsigned character);
    static void scroll(const glm::dvec2& notches);

    bool has_unseen_move() const { return has_unseen_move_; }
    // Returns whether the left button or an editing key has changed since the last frame.
    bool has_unseen_change() const { return has_unseen_change_; }
    const std::optional<glm::dvec2>& cursor() const { return cursor_; }

    static bool is_typing();
    // The field keeps what has been typed.
    static void end_typing();
    // Closes a list that has dropped down. False if there was none.
    static bool close_popup();
    static bool uses_mouse();
    static bool is_under_mouse();
    // Returns whether a press there would be the overlay's. Unlike `is_under_mouse`, it needs no frame to
    // find out.
    static bool covers(const glm::dvec2& place);
    // Returns how far a notch of the wheel scrolls.
    static double notch_length();
    // While the mouse turns the view, the overlay must not see it.
    static void ignore_mouse(bool ignore);

    // Call this when the OpenGL context is lost. The next frame makes the textures again.
    void release_graphics();
    // Makes the fonts and their texture if they are out of date. Call this before `begin_frame`.
    void prepare_graphics();
    void begin_frame();
    static void end_frame();

private:
    void use_scale(const ui::DisplayScale& scale);
    void pass_on_mouse() const;

    Window& window_;
    std::optional<ui::DisplayScale> scale_; // This is set while the OpenGL back end runs.
    std::optional<glm::dvec2> cursor_;
    bool is_left_down_ = false;
    bool has_unseen_move_ = false;
    bool has_unseen_change_ = false;
};

} // namespace updraft::app
