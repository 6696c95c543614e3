// The overlay's fonts and sizes.
#pragma once

#include "screens/frontend.hpp"
#include "screens/ink.hpp"
#include "screens/rect.hpp"

#include <glm/glm.hpp>
#include <imgui.h>

#include <string_view>

namespace updraft::ui {

using screens::accent_colour;
using screens::card_colour;
using screens::dark_colour;
using screens::Font;
using screens::muted_colour;
using screens::Rect;
using screens::text_colour;
using screens::to_ink;

static_assert(screens::rgb(1, 2, 3, 4) == IM_COL32(1, 2, 3, 4));

inline glm::vec2 to_glm(const ImVec2& point) { return {point.x, point.y}; }
inline ImVec2 to_imgui(const glm::vec2& point) { return {point.x, point.y}; }

constexpr float finger_size = 44;

// Some systems enlarge a window's coordinates on a dense display, and others leave that to the program.
struct DisplayScale {
    float content = 1;         // The system asks for this scale.
    float pixels_per_unit = 1; // It already applies this much of it itself.
    bool is_touched = false;   // The player is using fingers, which need larger controls.

    float layout() const { return content / pixels_per_unit; }
    bool operator==(const DisplayScale&) const = default;
};

// Rebuilds the fonts, at the display's own resolution, and the style.
void apply_theme(const DisplayScale& scale);

// The fonts hold only the letters that have been asked for. After a new one, the theme must be applied again.
void ask_for_letters(std::string_view words);
bool lacks_letters();

// Uses a font at its own size. End it with ImGui::PopFont.
void push_font(Font chosen);

// Converts a length from the units of a 100% display to the window's.
float scaled(float length);
inline glm::vec2 scaled(const glm::vec2& size) { return size * scaled(1); }
// Returns the height of a row that can be used, which is large enough for a finger if the player uses one.
float control_height();
glm::vec2 window_size();
inline Rect last_item_rect() { return {to_glm(ImGui::GetItemRectMin()), to_glm(ImGui::GetItemRectMax())}; }
screens::Display display();

} // namespace updraft::ui
