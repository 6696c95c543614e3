// The parts of a screen that need no memory from one frame to the next.
#pragma once

#include "formats/chart.hpp"
#include "screens/screen.hpp"
#include "ui/lettering.hpp"
#include "ui/theme.hpp"
#include "ui/touch_layout.hpp"

#include <optional>
#include <string>
#include <vector>

namespace updraft::ui {

constexpr ImGuiWindowFlags card_flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                        ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                                        ImGuiWindowFlags_NoSavedSettings |
                                        ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav;

// These are drawn at the cursor of the current window.
void draw_row(const screens::Text& row);
void draw_row(const screens::Readout& row);
void draw_row(screens::ProgressBar bar);
void draw_row(const screens::Steps& row);
void draw_row(const screens::WindDial& dial);
void draw_row(const screens::Table& table);
void draw_row(const screens::Scorecard& card);
void draw_row(const screens::Graph& graph);
void draw_row(const screens::HeatPicture& picture);
void draw_row(const screens::Buttons& row);
void draw_row(const screens::Number& row);
void draw_row(const screens::Choice& row);
void draw_row(const screens::Field& row);
void draw_row(const screens::Check& row);
void draw_row(const screens::Swatches& row);
void draw_row(const screens::List& list);
inline void draw_row(screens::Separator /*row*/) { ImGui::Separator(); }

// A frame says where a chart's values lie on the screen.
struct PlotFrame {
    glm::vec2 corner;
    glm::vec2 size;
    Axis across;
    Axis upward;

    glm::vec2 point(const glm::dvec2& value) const {
        return corner + size * glm::vec2(across.share(value.x), 1 - upward.share(value.y));
    }
};

void draw_axes(const Chart& chart, const PlotFrame& frame);
void draw_series(const Series& series, const PlotFrame& frame, ImU32 colour, float thickness);

// Draws a drop-down list with no label, and returns what is picked from it.
std::optional<std::size_t> choice_box(const std::string& shown, const std::vector<std::string>& choices);
// Draws a picture's marks in the current window.
void draw_marks(const screens::Drawing& drawing, const glm::vec2& corner, const glm::vec2& size);
// Draws a clear window behind all others, and reports the pointer on it.
void draw_canvas(const screens::Canvas& canvas);

// Draws the gauge above `foot`. Returns its top, or `foot` if there is no bar to show.
float swing_meter(const screens::SwingGauge& gauge, const Column& room, float foot);
// Draws the keys along the bottom, and returns the height that they take.
float hint_bar(std::vector<screens::Hint> hints);
// Draws the stick and the buttons along the bottom, up to `right`. `stick` is its push, right and up.
void touch_controls(const screens::Screen& screen, float right, const glm::vec2& stick, TouchLayout& layout);
// Draws the buttons along the top, and returns their bottom left corner.
glm::vec2 touch_menu(const std::vector<screens::Hint>& hints, float right, TouchLayout& layout);

} // namespace updraft::ui
