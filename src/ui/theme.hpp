// The overlay's fonts, colours and sizes.
#pragma once

#include <glm/glm.hpp>
#include <imgui.h>

namespace updraft::ui {

constexpr ImU32 text_colour = IM_COL32(240, 244, 248, 255);
constexpr ImU32 muted_colour = IM_COL32(168, 182, 196, 255);
constexpr ImU32 accent_colour = IM_COL32(255, 200, 74, 255);
constexpr ImU32 ink_colour = IM_COL32(20, 24, 30, 255); // On the accent.
constexpr ImU32 card_colour = IM_COL32(22, 33, 46, 215);
constexpr ImU32 error_colour = IM_COL32(150, 36, 30, 235);

inline ImU32 to_ink(const glm::vec3& colour) {
    return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, 1});
}
inline glm::vec2 to_glm(const ImVec2& point) { return {point.x, point.y}; }
inline ImVec2 to_imgui(const glm::vec2& point) { return {point.x, point.y}; }

// Some systems enlarge a window's coordinates on a dense display, and others leave that to the program.
struct DisplayScale {
    float content = 1;         // What the system asks for.
    float pixels_per_unit = 1; // What it already does itself.
    bool is_touched = false;   // The player is using fingers, which need larger controls.

    float layout() const { return content / pixels_per_unit; }
    bool operator==(const DisplayScale&) const = default;
};

// Rebuilds the fonts, at the display's own resolution, and the style.
void apply_theme(const DisplayScale& scale);

// A player's colour, light enough to read on a card.
ImU32 player_ink(int player);

ImFont* bold_font();
ImFont* large_font();
ImFont* small_font();
// At the font's own size; null is the current one. End it with ImGui::PopFont.
void push_font(ImFont* font);

// A length that was chosen for a 100% display.
float scaled(float length);
// As the theme was last given it.
bool is_touched();
// Whether the window has room for no more than one card on each side, as on a phone.
bool is_compact();
// Whether it has room for only one card in all, as on an upright phone.
bool is_narrow();

} // namespace updraft::ui
