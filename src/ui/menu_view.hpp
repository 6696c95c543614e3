// The menu's frame: the way back into a game, the pages' buttons, and Close.
#pragma once

#include "screens/screen.hpp"
#include "ui/theme.hpp"

namespace updraft::ui {

// Returns the part of the window that the menu takes. The world stays in view round it.
Rect menu_rect();

struct MenuFrame {
    Rect rail; // The buttons at the side take this part. It is empty on an upright phone.
    Rect page;
};

// Draws the frame inside `rect` of the current window. The rail and the page each get `padding` round them.
MenuFrame draw_menu_frame(const screens::Menu& menu, const Rect& rect, float padding);

} // namespace updraft::ui
