// Where the overlay was drawn in one frame, and the parts round the scene's edge that add to that.
#pragma once

#include "screens/screen.hpp"
#include "ui/theme.hpp"
#include "ui/touch_layout.hpp"

#include <optional>
#include <vector>

namespace updraft::ui {

struct OverlayLayout {
    TouchLayout touch;
    std::vector<Rect> parts;  // These hide the scene. They are in the window's units.
    std::vector<Rect> gauges; // These show a swing.
    // These two are left, top, right and bottom, as shares of the window.
    glm::vec4 covered{};         // The renderer need not draw this part.
    glm::vec4 clear{0, 0, 1, 1}; // The cameras keep their subject in this part.
};

// Returns the gap between the overlay's parts, and round them.
inline float edge_gap() { return scaled(display().is_compact() ? 6 : 12); }

// Each of these is drawn inside `area`, and adds what it hides to the layout.

// Draws the menu's button, the figures and the tools. Returns their bottom edge.
float draw_top_bar(const screens::Screen& screen, const Rect& area, OverlayLayout& layout);
// Draws the keys along the bottom. Returns their top edge.
float draw_hint_bar(std::vector<screens::Hint> hints, const Rect& area, OverlayLayout& layout);
// Draws the stick, the buttons and the grip. `stick` is the stick's push, right and up.
void draw_touch_controls(const screens::Screen& screen, const Rect& area, const glm::vec2& stick,
                         OverlayLayout& layout);
// Draws the discs in the bottom left corner. Returns their top edge.
float draw_disc_row(const screens::DiscRow& row, const Rect& area, OverlayLayout& layout);
// A finger's gauge is drawn where it pulls, and any other at the bottom.
void draw_swing_gauge(const screens::SwingGauge& gauge, const Rect& area, const std::optional<Pull>& pull,
                      OverlayLayout& layout);

// Begins a window that has no ground or padding of its own. End it with ImGui::End.
void begin_bare_window(const char* name, const Rect& rect, ImGuiWindowFlags more_flags = 0);

} // namespace updraft::ui
