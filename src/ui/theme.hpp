// The overlay's fonts, colours and sizes.
#pragma once

#include <imgui.h>

namespace updraft::ui {

constexpr ImU32 text_colour = IM_COL32(240, 244, 248, 255);
constexpr ImU32 muted_colour = IM_COL32(168, 182, 196, 255);
constexpr ImU32 accent_colour = IM_COL32(255, 200, 74, 255);
constexpr ImU32 card_colour = IM_COL32(22, 33, 46, 215);
constexpr ImU32 error_colour = IM_COL32(150, 36, 30, 235);

// Some systems enlarge a window's coordinates on a dense display, and others leave that to the program.
struct DisplayScale {
    float content = 1;         // What the system asks for.
    float pixels_per_unit = 1; // What it already does itself.

    float layout() const { return content / pixels_per_unit; }
    bool operator==(const DisplayScale&) const = default;
};

// Rebuilds the fonts, at the display's own resolution, and the style.
void apply_theme(const DisplayScale& scale);

ImFont* bold_font();
ImFont* large_font();

// A length that was chosen for a 100% display.
float scaled(float length);

} // namespace updraft::ui
