// Knows every control of a frame, and which of them the arrow keys and a gamepad's direction pad have
// reached.
#pragma once

#include "screens/rect.hpp"
#include "screens/screen.hpp"

#include <imgui.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

struct ImGuiWindow;

namespace updraft::ui {

using screens::Rect;

enum class Step { Up, Down, Left, Right, Next, Previous, NextField, PreviousField, Choose };

struct Widget {
    // A place is only pointed at, and a number's field is reached through its slider.
    enum class Kind { Button, LitButton, Slider, Field, NumberField, Place };

    std::string name;
    Rect rect;
    Kind kind = Kind::Place;
    bool is_in_view = true;
    ImGuiID id = 0;
    ImGuiWindow* window = nullptr;
};

class Focus {
public:
    // What the keys have just done to a widget.
    struct Use {
        bool is_chosen = false;
        int nudge = 0; // A slider moves this many steps to the right.
    };

    // Returns the focus of the frame that is being drawn.
    static Focus& current();

    // The step is made in the next frame.
    void step(Step step) { step_ = step; }
    // Gives the keys to the panel. A menu or a dialog has them without this.
    void engage() { is_engaged_ = is_shown_ = true; }
    // Gives the keys back to the game. Returns false if the game had them already.
    bool disengage() { return std::exchange(is_engaged_, false); }
    // The ring is shown from a key's press to a pointer's.
    void show(bool is_shown) { is_shown_ = is_shown; }
    bool has_keys() const { return is_modal_ || is_engaged_; }
    // Returns the name of the widget that has the ring, if one has.
    std::string name() const;

    void begin_frame(const screens::Screen& screen);
    // Notes the item that Dear ImGui has just laid out.
    Use add(std::string name, Widget::Kind kind);
    void add_place(std::string name, const Rect& rect) { widgets_.push_back({std::move(name), rect}); }
    // Returns whether the field with this id should now take the keyboard.
    bool starts_typing(ImGuiID id);
    void end_frame();

    const std::vector<Widget>& widgets() const { return widgets_; }

private:
    const Widget* focused() const;
    std::vector<const Widget*> reachable(bool has_number_fields = false) const;
    void move(const Widget& from, Step step);
    void go_to(const Widget& widget);

    std::vector<Widget> widgets_;
    std::optional<Step> step_;
    ImGuiID id_ = 0;
    ImGuiID typing_id_ = 0;
    ImGuiID id_under_popup_ = 0;
    Use use_;
    bool is_modal_ = false;
    bool is_guarded_ = false; // No widget has the focus until the player moves it.
    bool is_engaged_ = false;
    bool was_on_page_ = false;
    bool is_shown_ = false;
};

} // namespace updraft::ui
