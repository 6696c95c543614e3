// The rows that panels are made of: a label on the left and a control on the right.
#pragma once

#include "ui/context.hpp"
#include "ui/lettering.hpp"

#include <imgui.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::ui {

constexpr ImGuiWindowFlags card_flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                        ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                                        ImGuiWindowFlags_NoSavedSettings |
                                        ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav;

constexpr float panel_width = 312; // On a 100% display.

struct NumberRow {
    std::string_view label;
    Range range; // What may be typed.
    double slider_min;
    double slider_max;
    std::string_view help;
    bool logarithmic = false;
};

// Each returns the new value, in the frame in which the player changes it.

// A slider, and a field that takes "0,9", "0.9" or "55 mph". What it refuses is shown as an error.
std::optional<double> number_row(const Context& context, const NumberRow& row, double value);
std::optional<std::size_t> choice_row(std::string_view label, const std::string& shown,
                                      const std::vector<std::string>& choices);
std::optional<std::size_t> choice_box(const std::string& shown, const std::vector<std::string>& choices);
std::optional<std::string> text_row(std::string_view label, const char* hint, const std::string& shown = "");
// The buttons share the width. One may be lit, as a tab is.
std::optional<std::size_t> button_row(const std::vector<std::string>& labels,
                                      std::optional<std::size_t> lit = {});
// A button that fills the rest of the row.
bool wide_button(const std::string& label, bool is_lit = false);
// Whether the button that has just been pressed got the second click of a double click.
bool is_second_click();
void setting_box(const Context& context, const char* label, bool game::Settings::*setting);

// Sliders for each parameter of the group that applies to the body in hand.
void parameter_rows(const Context& context, Parameter::Group group);

std::optional<Skill> skill_row(std::string_view label, Skill skill);
// For the player's own.
void skill_row(const Context& context);
// A row of a list, with a name on the left and a figure on the right. `indent` leaves room before the name.
bool list_item(const std::string& name, const std::string& figure, bool is_selected, float indent = 0);
// Shows up to five rows of a list at a time, and draws only those.
void scrolling_list(const char* id, std::size_t rows, const std::function<void(std::size_t row)>& draw_row);
// A field for a file's path and a button for the browser, or one for the host's picker. Returns a path that
// was typed.
std::optional<std::string> file_row(const Context& context, std::string_view label, FileUse use);

// Dims the scene, and begins a solid window in the middle of it. End it with ImGui::End.
void begin_dialog(const char* title, float width);
// A solid window at the right, which scrolls if it would pass `bottom`. End it with ImGui::End.
void begin_panel(const Context& context, const char* name, float top, float bottom, float width);
// Spares the renderer what the current window hides. The window must be solid.
void cover_scene(const Context& context);
// Ends a window, and returns its bottom edge.
float end_card();
bool section(const char* title, bool starts_open);
void row_label(std::string_view label);

} // namespace updraft::ui
