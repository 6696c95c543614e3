// The rows of a screen. Each is drawn at the cursor of the current window.
#pragma once

#include "formats/chart.hpp"
#include "screens/screen.hpp"
#include "ui/icons.hpp"
#include "ui/lettering.hpp"
#include "ui/theme.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace updraft::ui {

using TextureOf = std::function<std::uintptr_t(const std::shared_ptr<const Image>&)>;

constexpr ImGuiWindowFlags window_flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                          ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings |
                                          ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav;
constexpr ImU32 selected_colour = screens::with_opacity(accent_colour, 64);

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

// Narrows the rows of the current window if it has a scroll bar, which they would otherwise touch.
void keep_clear_of_scrollbar();
void draw_tiles(const screens::Tiles& grid, const TextureOf& texture_of);
// Returns the height of a tile's words.
float tile_height(const screens::Tile& tile, float width);
void draw_tile(const screens::Tile& tile, const glm::vec2& size, float picture_height = 0,
               const TextureOf& texture_of = {});
void draw_dial(ImDrawList& canvas, const screens::WindDial& dial, const glm::vec2& middle);

// Draws a drop-down list with no label, and returns what is picked from it.
std::optional<std::size_t> choice_box(const std::string& name, const std::string& shown,
                                      const std::vector<std::string>& choices, float width);

struct Slide {
    std::optional<double> share; // The player has just moved the slider here.
    bool is_chosen = false;      // The player has pressed a key on it.
};
// The track lies `drop` below the middle of the control.
Slide slider(const std::string& name, double share, float width, float drop = 0);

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

// Draws a picture's marks in the current window.
void draw_marks(const screens::Drawing& drawing, const glm::vec2& corner, const glm::vec2& size);
// Draws a clear window behind all others, and reports the pointer on it.
void draw_canvas(const screens::Canvas& canvas);

} // namespace updraft::ui
