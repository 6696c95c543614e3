// The rows that the player can use. Most have a label on the left and a control on the right.
#include "formats/colour.hpp"
#include "ui/text_field.hpp"
#include "ui/views.hpp"
#include "ui/widget_names.hpp"

#include <utility>

namespace updraft::ui {
namespace {

void row_label(const std::string& label) {
    ImGui::AlignTextToFramePadding();
    text(label, muted_colour);
    ImGui::SameLine(scaled(104));
}

void draw_button(const screens::Button& button, float width) {
    if (button.is_lit) {
        ImGui::PushStyleColor(ImGuiCol_Text, dark_colour);
        for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
            ImGui::PushStyleColor(part, accent_colour);
    }
    const bool is_second_click = ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
    if (ImGui::Button(button.label.c_str(), {width, 0}) && !(button.ignores_second_click && is_second_click))
        button.press();
    name_widget(button.name.empty() ? button.label : button.name);
    if (button.is_lit) ImGui::PopStyleColor(4);
}

void draw_item(const screens::Item& item, float height) {
    if (item.check) {
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(2), (height - ImGui::GetFontSize()) / 2});
        draw_row(*item.check);
        ImGui::PopStyleVar();
        ImGui::SameLine();
    }
    ImGui::PushStyleColor(ImGuiCol_Header, IM_COL32(255, 200, 74, 64));
    if (ImGui::Selectable("##row", item.is_selected, ImGuiSelectableFlags_AllowDoubleClick, {0, height}))
        (item.open && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) ? item.open : item.choose)();
    ImGui::PopStyleColor();
    name_widget(item.name);
    // The words are drawn apart from the row, since Dear ImGui would hide what follows "##" in a name.
    const glm::vec2 high = to_glm(ImGui::GetItemRectMax());
    const glm::vec2 start(ImGui::GetItemRectMin().x, (ImGui::GetItemRectMin().y + high.y) / 2);
    const glm::vec2 low =
        glm::round(start + glm::vec2(scaled(item.colour ? 28 : 4), -ImGui::GetFontSize() / 2));
    const float figure_x = high.x - scaled(5) - ImGui::CalcTextSize(item.figure.c_str()).x;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddText({figure_x, low.y}, muted_colour, item.figure.c_str());
    canvas.PushClipRect(to_imgui(low), {figure_x - scaled(6), high.y}, true);
    canvas.AddText(to_imgui(low), text_colour, item.name.c_str());
    canvas.PopClipRect();
    if (!item.colour) return;
    const glm::vec2 centre = start + glm::vec2(scaled(13), 0);
    canvas.AddCircleFilled(to_imgui(centre), scaled(8), to_ink(*item.colour), 20);
    small_text(centre, {0.5F, 0.5F}, item.key,
               glm::dot(*item.colour, glm::vec3(1)) > 0.9F ? dark_colour : text_colour);
}

} // namespace

std::optional<std::size_t> choice_box(const std::string& shown, const std::vector<std::string>& choices) {
    std::optional<std::size_t> chosen;
    if (ImGui::BeginCombo("##choice", shown.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < choices.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            if (ImGui::Selectable(choices[i].c_str(), choices[i] == shown)) chosen = i;
            name_widget(choices[i]);
            ImGui::PopID();
        }
        ImGui::EndCombo();
    }
    return chosen;
}

void draw_row(const screens::Buttons& row) {
    if (!row.label.empty()) {
        ImGui::AlignTextToFramePadding();
        text(row.label, row.is_title ? text_colour : muted_colour, row.is_title ? Font::Bold : Font::Plain);
        if (!row.detail.empty()) {
            ImGui::SameLine(scaled(row.buttons.empty() ? 104 : 114));
            text(row.detail, muted_colour);
        }
        if (!row.buttons.empty()) ImGui::SameLine(scaled(row.label_width));
    }
    const float gap = scaled(3);
    const auto width_of = [](const screens::Button& button) {
        return ImGui::CalcTextSize(button.label.c_str()).x;
    };
    float spare = ImGui::GetContentRegionAvail().x + gap;
    for (const screens::Button& button : row.buttons) spare -= width_of(button) + gap;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (const screens::Button& button : row.buttons) {
        if (&button != row.buttons.data()) ImGui::SameLine(0, gap);
        draw_button(button, width_of(button) + spare / row.buttons.size());
    }
    ImGui::PopStyleVar();
    help_on_hover(row.help);
}

void draw_row(const screens::Number& row) {
    row_label(row.label);
    help_on_hover(row.help);
    ImGui::SetNextItemWidth(-scaled(80));
    if (auto share = static_cast<float>(row.share); ImGui::SliderFloat(
            "##slider", &share, 0, 1, "", ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat))
        row.slide(share);
    name_widget(row.label, "slider");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (const std::optional<std::string> typed = text_field(row.label, row.shown, "")) row.type(*typed);
    name_widget(row.label);
}

void draw_row(const screens::Choice& row) {
    row_label(row.label);
    ImGui::SetNextItemWidth(-1);
    if (const std::optional<std::size_t> chosen = choice_box(row.shown, row.choices)) row.choose(*chosen);
    name_widget(row.label);
}

void draw_row(const screens::Field& row) {
    row_label(row.label);
    if (!row.enter) {
        draw_button({.label = row.hint, .press = row.browse, .name = row.label}, -1);
        return;
    }
    ImGui::SetNextItemWidth(row.browse ? -scaled(68) : -1);
    if (const std::optional<std::string> typed = text_field(row.label, row.shown, row.hint.c_str()))
        row.enter(*typed);
    name_widget(row.label);
    if (!row.browse) return;
    ImGui::SameLine();
    draw_button({.label = "Browse", .press = row.browse, .name = row.label + " browse"}, -1);
}

void draw_row(const screens::Check& row) {
    if (row.is_beside) ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_CheckMark, row.ink);
    if (bool is_on = row.is_on; ImGui::Checkbox((row.label + "##check").c_str(), &is_on)) row.set(is_on);
    ImGui::PopStyleColor();
    if (!row.label.empty()) name_widget(row.label);
    help_on_hover(row.help);
}

void draw_row(const screens::Swatches& row) {
    const float gap = scaled(3);
    const float side = (ImGui::GetContentRegionAvail().x + gap) / named_colours.size() - gap;
    for (const NamedColour& named : named_colours) {
        if (&named != named_colours.data()) ImGui::SameLine(0, gap);
        const glm::vec3 colour = parse_colour(named.code).value();
        if (ImGui::ColorButton(std::string(named.name).c_str(), {colour.r, colour.g, colour.b, 1},
                               ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop, {side, side}))
            row.choose(colour);
        name_widget(named.name);
    }
}

void draw_row(const screens::List& list) {
    const float height = display().is_touched ? ImGui::GetFrameHeight() : ImGui::GetTextLineHeight();
    const float pitch = height + ImGui::GetStyle().ItemSpacing.y;
    const bool scrolls = list.rows_in_view != static_cast<float>(list.count);
    if (scrolls) ImGui::BeginChild("list", {0, pitch * list.rows_in_view});
    const auto id = static_cast<int>(ImGui::GetID(list.id.c_str()));
    if (int* shown_id = ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("shown"));
        scrolls && std::exchange(*shown_id, id) != id)
        ImGui::SetScrollY(0);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(list.count), pitch);
    while (clipper.Step())
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            ImGui::PushID(id ^ index);
            draw_item(list.item(index), height);
            ImGui::PopID();
        }
    if (scrolls) ImGui::EndChild();
}

} // namespace updraft::ui
