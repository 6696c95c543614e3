// The rows that panels are made of: a label on the left and a control on the right.
#pragma once

#include "ui/context.hpp"

#include <imgui.h>

namespace updraft::ui {

constexpr ImGuiWindowFlags card_flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                        ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                                        ImGuiWindowFlags_NoSavedSettings |
                                        ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav;

struct NumberRow {
    std::string_view label;
    Range range; // What may be typed.
    double slider_min;
    double slider_max;
    std::string_view help;
    bool logarithmic = false;
};

// Each returns the new value, in the frame in which the player changes it.

// A slider, and a field that takes "0,9", "0.9" or "55 mph". What it refuses goes to the requests' error.
std::optional<double> number_row(const Context& context, const NumberRow& row, double value);
std::optional<std::size_t> choice_row(std::string_view label, const std::string& shown,
                                      const std::vector<std::string>& choices);
std::optional<std::string> text_row(std::string_view label, const char* hint);

// Sliders for each parameter of the group that applies to the body in hand.
void parameter_rows(const Context& context, Parameter::Group group);

bool section(const char* title, bool starts_open);
void row_label(std::string_view label);
void text(const std::string& words, ImU32 colour, ImFont* font = nullptr);
void help_on_hover(std::string_view help);

} // namespace updraft::ui
