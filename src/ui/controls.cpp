// The rows that the player can use. Most have a label on the left and a control on the right.
#include "formats/colour.hpp"
#include "ui/button.hpp"
#include "ui/text_field.hpp"
#include "ui/views.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace updraft::ui {
namespace {

float room_in_row() { return ImGui::GetContentRegionAvail().x; }

// A wide page has room for longer labels than a panel has.
float usual_label_width() { return std::clamp(0.3F * room_in_row(), scaled(92), scaled(170)); }

// Returns the label's rectangle.
Rect row_label(const std::string& label, float width, ImU32 ink = muted_colour, Font font = Font::Plain) {
    ImGui::Dummy({width, control_height()});
    const Rect rect = last_item_rect();
    place_text(*ImGui::GetWindowDrawList(), rect.at(0, 0.5F), {0, 0.5F},
               shortened(label, width - scaled(2), font), ink, font);
    ImGui::SameLine(0, 0);
    return rect;
}

float least_width(const screens::Button& button) {
    return std::max(text_width(button.label) + scaled(10), control_height());
}

// The buttons share what they leave of the width.
void button_line(std::span<const screens::Button> buttons, float width, float gap) {
    float spare = width + gap;
    for (const screens::Button& button : buttons) spare -= least_width(button) + gap;
    for (const screens::Button& button : buttons) {
        if (&button != buttons.data()) ImGui::SameLine(0, gap);
        ImGui::PushID(button.label.c_str());
        draw_button(button, least_width(button) + spare / static_cast<float>(buttons.size()));
        ImGui::PopID();
    }
}

// Draws the list that has dropped down from a box, and returns what is picked from it.
std::optional<std::size_t> choice_list(const Rect& box, const std::string& shown,
                                       const std::vector<std::string>& choices) {
    float width = box.size().x;
    for (const std::string& choice : choices) width = std::max(width, text_width(choice) + scaled(36));
    const glm::vec2 most = window_size() - scaled(16);
    const glm::vec2 size =
        glm::min(glm::vec2(std::min(width, std::max(box.size().x, scaled(320))),
                           control_height() * static_cast<float>(choices.size()) + scaled(9)),
                 most);
    ImGui::SetNextWindowPos(to_imgui(glm::min(box.at(0, 1), most + scaled(8) - size)));
    ImGui::SetNextWindowSize(to_imgui(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, to_imgui(scaled({4, 4})));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    std::optional<std::size_t> chosen;
    if (ImGui::BeginPopup("choices", ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav)) {
        for (std::size_t index = 0; index < choices.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            const bool is_shown = choices[index] == shown;
            const Pressable row = pressable(choices[index], {room_in_row(), control_height()},
                                            is_shown ? Widget::Kind::LitButton : Widget::Kind::Button);
            row.draw_ground(false, is_shown ? selected_colour : 0);
            place_text(*ImGui::GetWindowDrawList(), row.rect.at(0, 0.5F) + scaled({7, 0}), {0, 0.5F},
                       shortened(choices[index], row.rect.size().x - scaled(12)), text_colour);
            if (row.is_pressed) chosen = index;
            ImGui::PopID();
        }
        if (chosen) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
    return chosen;
}

} // namespace

std::optional<std::size_t> choice_box(const std::string& name, const std::string& shown,
                                      const std::vector<std::string>& choices, float width) {
    ImGui::PushID(name.c_str());
    const Pressable box = pressable(name, {width, control_height()});
    box.draw_ground(false);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    place_text(canvas, box.rect.at(0, 0.5F) + scaled({7, 0}), {0, 0.5F}, shortened(shown, width - scaled(30)),
               text_colour);
    draw_icon(canvas, Icon::Down, box.rect.at(1, 0.5F) - scaled({13, 0}), muted_colour);
    if (box.is_pressed) ImGui::OpenPopup("choices");
    const std::optional<std::size_t> chosen =
        ImGui::IsPopupOpen("choices") ? choice_list(box.rect, shown, choices) : std::nullopt;
    ImGui::PopID();
    return chosen;
}

Slide slider(const std::string& name, double share, float width, float drop) {
    // A step of the keys is never smaller than one of the round steps that a form's numbers take.
    constexpr double key_step = 1 / 36.0;
    ImGui::PushID("slider");
    const Pressable control = pressable(name + " slider", {width, control_height()}, Widget::Kind::Slider);
    ImGui::PopID();
    const float radius = scaled(display().is_touched ? 10 : 7);
    const glm::vec2 start = control.rect.at(0, 0.5F) + glm::vec2(radius, drop);
    const float length = std::max(width - 2 * radius, 1.0F);
    const glm::vec2 knob = start + glm::vec2(length * std::clamp(share, 0.0, 1.0), 0);
    const glm::vec2 half = scaled({0, 2});
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    fill(canvas, {start - half, start + glm::vec2(length, 0) + half}, IM_COL32(255, 255, 255, 48), half.y);
    fill(canvas, {start - half, knob + half}, screens::with_opacity(accent_colour, 150), half.y);
    canvas.AddCircleFilled(to_imgui(knob), radius,
                           ImGui::GetColorU32(control.is_held ? text_colour : accent_colour), 20);

    Slide slide{.is_chosen = control.is_pressed && !ImGui::IsItemDeactivated()};
    if (control.nudge != 0) slide.share = std::clamp(share + control.nudge * key_step, 0.0, 1.0);
    if (control.is_held && ImGui::IsMousePosValid() &&
        (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0))
        slide.share = std::clamp((ImGui::GetMousePos().x - start.x) / length, 0.0F, 1.0F);
    return slide;
}

void draw_row(const screens::Buttons& row) {
    if (!row.label.empty()) {
        const Font font = row.is_title ? Font::Bold : Font::Plain;
        float width = row.label_width ? std::min(scaled(*row.label_width), room_in_row() - scaled(70))
                                      : usual_label_width();
        if (row.buttons.empty()) width = room_in_row();
        const Rect label = row_label(row.label, width, row.is_title ? text_colour : muted_colour, font);
        const float indent = text_width(row.label, font) + scaled(12);
        place_text(*ImGui::GetWindowDrawList(), label.at(0, 0.5F) + glm::vec2(indent, 0), {0, 0.5F},
                   row.detail, muted_colour);
        if (row.buttons.empty()) ImGui::NewLine();
    }
    // Buttons that do not fit go on further lines.
    const float gap = scaled(4);
    const float width = room_in_row();
    ImGui::BeginGroup();
    for (std::span rest(row.buttons); !rest.empty();) {
        std::size_t count = 1;
        float used = least_width(rest[0]);
        while (count < rest.size() && (used += gap + least_width(rest[count])) <= width) ++count;
        button_line(rest.first(count), width, gap);
        rest = rest.subspan(count);
    }
    ImGui::EndGroup();
    help_on_hover(row.help);
}

void draw_row(const screens::Number& row) {
    row_label(row.label, usual_label_width());
    help_on_hover(row.help);
    const float field_width = std::max(scaled(74), text_width(row.shown) + scaled(14));
    const Slide slide = slider(row.label, row.share, room_in_row() - field_width - scaled(6));
    if (slide.share) row.slide(*slide.share);
    ImGui::SameLine(0, scaled(6));
    ImGui::SetNextItemWidth(room_in_row());
    if (const auto typed = text_field(row.label, row.shown, "", Widget::Kind::NumberField, slide.is_chosen))
        row.type(*typed);
}

void draw_row(const screens::Choice& row) {
    row_label(row.label, usual_label_width());
    if (const auto chosen = choice_box(row.label, row.shown, row.choices, room_in_row())) row.choose(*chosen);
}

void draw_row(const screens::Field& row) {
    row_label(row.label, usual_label_width());
    if (!row.enter) {
        draw_button({.label = row.hint, .press = row.browse, .name = row.label}, room_in_row());
        return;
    }
    ImGui::SetNextItemWidth(room_in_row() - (row.browse ? scaled(68) : 0));
    if (const std::optional<std::string> typed = text_field(row.label, row.shown, row.hint.c_str()))
        row.enter(*typed);
    if (!row.browse) return;
    ImGui::SameLine();
    draw_button({.label = "Browse", .press = row.browse, .name = row.label + " browse"}, room_in_row());
}

void draw_row(const screens::Check& row) {
    const float side = scaled(18);
    const float width = std::max(
        side + scaled(4) + (row.label.empty() ? 0 : text_width(row.label) + scaled(10)), control_height());
    if (row.is_beside) ImGui::SameLine();
    if (row.is_beside && room_in_row() < width) ImGui::NewLine();
    const Pressable control = pressable(row.label.empty() ? row.help : row.label,
                                        {std::min(width, room_in_row()), control_height()});
    const glm::vec2 middle = row.label.empty()
                                 ? control.rect.middle()
                                 : control.rect.at(0, 0.5F) + glm::vec2(side / 2 + scaled(2), 0);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    fill(canvas, Rect{middle, middle}.grown(side / 2),
         row.is_on ? row.ink : IM_COL32(255, 255, 255, control.is_hovered ? 72 : 44), scaled(4));
    if (row.is_on) draw_icon(canvas, Icon::Tick, middle, dark_colour);
    place_text(canvas, middle + glm::vec2(side / 2 + scaled(7), 0), {0, 0.5F}, row.label, text_colour);
    if (control.is_pressed) row.set(!row.is_on);
    help_on_hover(row.help);
}

void draw_row(const screens::Swatches& row) {
    const auto count = static_cast<float>(named_colours.size());
    const float lines = std::ceil(count / std::max(std::floor(room_in_row() / control_height()), 1.0F));
    const auto columns = static_cast<std::size_t>(std::ceil(count / lines));
    const glm::vec2 size(room_in_row() / static_cast<float>(columns), std::max(control_height(), scaled(32)));
    for (std::size_t index = 0; index < named_colours.size(); ++index) {
        if (index % columns != 0) ImGui::SameLine(0, 0);
        const glm::vec3 colour = parse_colour(named_colours.at(index).code).value();
        ImGui::PushID(static_cast<int>(index));
        const Pressable control = pressable(std::string(named_colours.at(index).name), size);
        ImGui::PopID();
        help_on_hover(named_colours.at(index).name);
        control.draw_ground(false, 0);
        ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(control.rect.middle()),
                                                    std::min(size.x, size.y) * 0.38F, to_ink(colour), 24);
        ImGui::GetWindowDrawList()->AddCircle(to_imgui(control.rect.middle()),
                                              std::min(size.x, size.y) * 0.38F, IM_COL32(255, 255, 255, 90),
                                              24);
        if (control.is_pressed) row.choose(colour);
    }
}

} // namespace updraft::ui
