// What all controls are made from: an area that a mouse, a finger, a key or a gamepad can press.
#pragma once

#include "screens/rows.hpp"
#include "ui/focus.hpp"

#include <string>

namespace updraft::ui {

struct Pressable {
    Rect rect;
    bool is_pressed;
    bool is_second_click; // The press ends a double click.
    bool is_hovered;
    bool is_held;
    int nudge; // The arrow keys have moved a slider this many steps to the right.

    // Draws the ground of a button, which shows whether it is pointed at.
    void draw_ground(bool is_lit, ImU32 at_rest = IM_COL32(255, 255, 255, 26)) const;
};

// Lays an invisible control out at the cursor. Each needs an id of its own on Dear ImGui's stack.
Pressable pressable(std::string name, const glm::vec2& size, Widget::Kind kind = Widget::Kind::Button);
void draw_button(const screens::Button& button, float width);

} // namespace updraft::ui
