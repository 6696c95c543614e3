#include "ui/widgets.hpp"

#include "formats/quantity.hpp"
#include "physics/bodies/body_traits.hpp"
#include "ui/theme.hpp"
#include "ui/widget_names.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace updraft::ui {
namespace {

using Buffer = std::array<char, 1024>;

// The field that is being typed in. ImGui has only one at a time.
struct Draft {
    ImGuiID field = 0;
    std::string at_first;
    Buffer typed{};
};

// Returns the text once, when the player leaves the field after changing it.
std::optional<std::string> edit_text(const std::string& shown, const char* hint) {
    static std::array<Draft, 2>
        drafts; // The field being left is still owed its turn when the next one starts.
    const ImGuiID field = ImGui::GetID("##field");
    Draft fresh{field, shown};
    shown.copy(fresh.typed.data(), fresh.typed.size() - 1);
    Draft* draft = &fresh;
    for (Draft& open : drafts)
        if (open.field == field) draft = &open;

    ImGui::InputTextWithHint("##field", hint, draft->typed.data(), draft->typed.size(),
                             ImGuiInputTextFlags_AutoSelectAll);
    if (draft == &fresh) {
        if (ImGui::IsItemActive()) drafts.at(drafts[0].field == 0 ? 0 : 1) = fresh;
        return std::nullopt;
    }
    if (ImGui::IsItemActive()) return std::nullopt;
    draft->field = 0;
    return draft->typed.data() == draft->at_first ? std::nullopt
                                                  : std::optional<std::string>(draft->typed.data());
}

void push_id(std::string_view label) { ImGui::PushID(label.data(), label.data() + label.size()); }

} // namespace

void row_label(std::string_view label) {
    ImGui::AlignTextToFramePadding();
    text(std::string(label), muted_colour);
    ImGui::SameLine(scaled(104));
}

bool section(const char* title, bool starts_open) {
    push_font(bold_font());
    const bool open = ImGui::CollapsingHeader(title, starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    ImGui::PopFont();
    name_widget(title);
    return open;
}

std::optional<double> number_row(const Context& context, const NumberRow& row, double value) {
    std::optional<double> changed;
    const ShownUnit unit = shown_unit(row.range.unit, context.settings.units);
    push_id(row.label);
    row_label(row.label);
    help_on_hover(row.help);
    ImGui::SetNextItemWidth(-scaled(80));
    const auto to_slider = [&](double number) {
        return static_cast<float>(row.logarithmic ? std::log(std::max(number, row.slider_min)) : number);
    };
    float slid = to_slider(value);
    if (ImGui::SliderFloat("##slider", &slid, to_slider(row.slider_min), to_slider(row.slider_max), "",
                           ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        // Round steps, so that a slider can be put back on 0.
        const double step =
            std::pow(10, std::floor(std::log10((row.slider_max - row.slider_min) * unit.per_metric / 36))) /
            unit.per_metric;
        changed = glm::clamp(row.logarithmic ? std::exp(slid) : std::round(slid / step) * step, row.range.min,
                             row.range.max);
    }
    name_widget(row.label, "slider");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (const std::optional<std::string> typed =
            edit_text(shown_number(value, row.range.unit, context.settings.units), "")) {
        try {
            changed = parse_shown(*typed, row.range, row.label, context.settings.units);
        } catch (const InputError& fault) {
            context.show_error(fault.what());
        }
    }
    name_widget(row.label);
    ImGui::PopID();
    return changed;
}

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

std::optional<std::size_t> choice_row(std::string_view label, const std::string& shown,
                                      const std::vector<std::string>& choices) {
    push_id(label);
    row_label(label);
    ImGui::SetNextItemWidth(-1);
    const std::optional<std::size_t> chosen = choice_box(shown, choices);
    name_widget(label);
    ImGui::PopID();
    return chosen;
}

std::optional<std::size_t> button_row(const std::vector<std::string>& labels,
                                      std::optional<std::size_t> lit) {
    const float gap = scaled(3);
    float spare = ImGui::GetContentRegionAvail().x + gap;
    for (const std::string& label : labels) spare -= ImGui::CalcTextSize(label.c_str()).x + gap;
    std::optional<std::size_t> chosen;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, gap);
        if (i == lit) {
            ImGui::PushStyleColor(ImGuiCol_Text, ink_colour);
            for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
                ImGui::PushStyleColor(part, accent_colour);
        }
        if (ImGui::Button(labels[i].c_str(),
                          {ImGui::CalcTextSize(labels[i].c_str()).x + spare / labels.size(), 0}))
            chosen = i;
        name_widget(labels[i]);
        if (i == lit) ImGui::PopStyleColor(4);
    }
    ImGui::PopStyleVar();
    return chosen;
}

bool wide_button(const std::string& label, bool is_lit) {
    return button_row({label}, is_lit ? std::optional<std::size_t>(0) : std::nullopt).has_value();
}

bool is_second_click() { return ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1; }

void begin_dialog(const char* title, float width) {
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, to_imgui(display), IM_COL32(8, 14, 22, 110));
    width = std::min(width, display.x - scaled(16));
    ImGui::SetNextWindowPos(to_imgui(display / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(display.y - scaled(16), scaled(64))});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin(title, nullptr, card_flags);
    text(title, accent_colour, bold_font());
}

void begin_panel(const Context& context, const char* name, float top, float bottom, float width) {
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - scaled(12), top}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(bottom - top, scaled(64))});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin(name, nullptr, card_flags);
    cover_scene(context);
}

// All but the rounded corners. A window is not drawn in the frame in which it appears.
void cover_scene(const Context& context) {
    if (ImGui::IsWindowAppearing()) return;
    const glm::vec2 display = to_glm(ImGui::GetIO().DisplaySize);
    const glm::vec2 corner = to_glm(ImGui::GetWindowPos());
    context.status.covered =
        glm::vec4(corner + scaled(4), corner + to_glm(ImGui::GetWindowSize()) - scaled(4)) /
        glm::vec4(display, display);
}

float end_card() {
    const float bottom = ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
    ImGui::End();
    return bottom;
}

void setting_box(const Context& context, const char* label, bool game::Settings::*setting) {
    if (bool on = context.settings.*setting; ImGui::Checkbox(label, &on)) context.set(setting, on);
    name_widget(label);
}

std::optional<std::string> text_row(std::string_view label, const char* hint, const std::string& shown) {
    push_id(label);
    row_label(label);
    ImGui::SetNextItemWidth(-1);
    std::optional<std::string> typed = edit_text(shown, hint);
    name_widget(label);
    ImGui::PopID();
    return typed;
}

void parameter_rows(const Context& context, Parameter::Group group) {
    const Throw setup = context.game.next_throw();
    for (const Parameter& entry : parameters()) {
        if (entry.group != group || !entry.applies_to(*setup.body)) continue;
        const std::string help = entry.range.unit.empty()
                                     ? std::string(entry.help)
                                     : fmt::format("{} ({})", entry.help,
                                                   shown_unit(entry.range.unit, context.settings.units).name);
        const std::string_view label =
            entry.name == "nose" ? traits_of(*setup.body).nose_label.value : entry.label;
        if (const auto value = number_row(
                context, {label, entry.range, entry.usual_min, entry.usual_max_for(*setup.body), help},
                entry.get(setup)))
            context.send(game::SetParameter{&entry, *value});
    }
}

std::optional<Skill> skill_row(std::string_view label, Skill skill) {
    static const std::vector<std::string> names{"Beginner", "Amateur", "Professional"};
    const auto index = choice_row(label, names.at(static_cast<std::size_t>(skill)), names);
    return index ? std::optional(static_cast<Skill>(*index)) : std::nullopt;
}

void skill_row(const Context& context) {
    if (const auto skill = skill_row("Skill", context.settings.skill))
        context.set(&game::Settings::skill, *skill);
}

bool list_item(const std::string& name, const std::string& figure, bool is_selected, float indent) {
    ImGui::PushStyleColor(ImGuiCol_Header, IM_COL32(255, 200, 74, 64));
    const bool is_chosen = ImGui::Selectable("##row", is_selected, ImGuiSelectableFlags_AllowDoubleClick,
                                             {0, is_touched() ? ImGui::GetFrameHeight() : 0});
    ImGui::PopStyleColor();
    name_widget(name);
    // Drawn apart from the row, since ImGui would hide what follows "##" in a name.
    const glm::vec2 high = to_glm(ImGui::GetItemRectMax());
    const glm::vec2 low =
        glm::round(glm::vec2(ImGui::GetItemRectMin().x + scaled(4) + indent,
                             (ImGui::GetItemRectMin().y + high.y - ImGui::GetFontSize()) / 2));
    const float figure_x = high.x - scaled(5) - ImGui::CalcTextSize(figure.c_str()).x;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddText({figure_x, low.y}, muted_colour, figure.c_str());
    canvas.PushClipRect(to_imgui(low), {figure_x - scaled(6), high.y}, true);
    canvas.AddText(to_imgui(low), text_colour, name.c_str());
    canvas.PopClipRect();
    return is_chosen;
}

void scrolling_list(const char* id, std::size_t rows, const std::function<void(std::size_t row)>& draw_row) {
    const float row_height =
        is_touched() ? ImGui::GetFrameHeightWithSpacing() : ImGui::GetTextLineHeightWithSpacing();
    ImGui::BeginChild(id, {0, row_height * static_cast<float>(std::min<std::size_t>(rows, 5))});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows), row_height);
    while (clipper.Step())
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            ImGui::PushID(row);
            draw_row(row);
            ImGui::PopID();
        }
    ImGui::EndChild();
}

std::optional<std::string> file_row(const Context& context, std::string_view label, FileUse use) {
    push_id(label);
    row_label(label);
    if (!context.host.picks_files) {
        ImGui::SetNextItemWidth(-scaled(68));
        std::optional<std::string> typed = edit_text("", "A path, or drop it");
        name_widget(label);
        ImGui::SameLine();
        if (ImGui::Button("Browse", {-1, 0})) context.status.pick = use;
        name_widget(label, "browse");
        ImGui::PopID();
        return typed;
    }
    if (ImGui::Button(is_touched() ? "Choose a file" : "Choose a file, or drop one", {-1, 0}))
        context.status.pick = use;
    name_widget(label);
    ImGui::PopID();
    return std::nullopt;
}

} // namespace updraft::ui
