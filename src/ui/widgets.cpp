#include "ui/widgets.hpp"

#include "formats/quantity.hpp"
#include "ui/theme.hpp"

#include <updraft/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace updraft::ui {
namespace {

using Buffer = std::array<char, 1024>;

// The field that is being typed in. ImGui has only one at a time.
struct Draft {
    ImGuiID field = 0;
    std::string at_first;
    Buffer typed{};
};

std::string shown_number(double value, std::string_view unit) {
    std::string number = std::abs(value) >= 100
                             ? fmt::format("{:.0f}", value)
                             : fmt::format("{:.{}g}", value + 0.0, unit == "kg/m3" ? 4 : 3);
    if (unit.starts_with("deg"))
        return fmt::format("{:.{}f}°{}", value + 0.0, std::abs(value) >= 100 ? 0 : 1, unit.substr(3));
    return unit.empty() || unit.size() > 4 ? number : fmt::format("{} {}", number, unit);
}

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

void text(const std::string& words, ImU32 colour, ImFont* font) {
    ImGui::PushFont(font != nullptr ? font : ImGui::GetFont());
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(words.c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void help_on_hover(std::string_view help) {
    if (!help.empty() && ImGui::IsItemHovered()) ImGui::SetTooltip("%s", std::string(help).c_str());
}

void row_label(std::string_view label) {
    ImGui::AlignTextToFramePadding();
    text(std::string(label), muted_colour);
    ImGui::SameLine(scaled(84));
}

bool section(const char* title, bool starts_open) {
    ImGui::PushFont(bold_font());
    const bool open = ImGui::CollapsingHeader(title, starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    ImGui::PopFont();
    return open;
}

std::optional<double> number_row(const Context& context, const NumberRow& row, double value) {
    std::optional<double> changed;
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
        const double step = std::pow(10, std::floor(std::log10((row.slider_max - row.slider_min) / 36)));
        changed = glm::clamp(row.logarithmic ? std::exp(slid) : std::round(slid / step) * step, row.range.min,
                             row.range.max);
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (const std::optional<std::string> typed = edit_text(shown_number(value, row.range.unit), "")) {
        try {
            changed = parse_quantity(*typed, row.range, row.label);
        } catch (const InputError& fault) {
            context.requests.error = fault.what();
        }
    }
    ImGui::PopID();
    return changed;
}

std::optional<std::size_t> choice_row(std::string_view label, const std::string& shown,
                                      const std::vector<std::string>& choices) {
    std::optional<std::size_t> chosen;
    push_id(label);
    row_label(label);
    ImGui::SetNextItemWidth(-1);
    if (ImGui::BeginCombo("##choice", shown.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < choices.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            if (ImGui::Selectable(choices[i].c_str(), choices[i] == shown)) chosen = i;
            ImGui::PopID();
        }
        ImGui::EndCombo();
    }
    ImGui::PopID();
    return chosen;
}

std::optional<std::string> text_row(std::string_view label, const char* hint) {
    push_id(label);
    row_label(label);
    ImGui::SetNextItemWidth(-1);
    std::optional<std::string> typed = edit_text("", hint);
    ImGui::PopID();
    return typed;
}

void parameter_rows(const Context& context, Parameter::Group group) {
    const Throw setup = context.game.settings();
    for (const Parameter& entry : parameters()) {
        if (entry.group != group || !entry.applies_to(*setup.body)) continue;
        const std::string help = entry.range.unit.empty()
                                     ? std::string(entry.help)
                                     : fmt::format("{} ({})", entry.help, entry.range.unit);
        const std::string_view label = entry.name == "nose" && setup.body->spear() ? "Attack" : entry.label;
        if (const auto value = number_row(
                context, {label, entry.range, entry.usual_min, entry.usual_max, help}, entry.get(setup)))
            context.send(game::SetParameter{&entry, *value});
    }
}

} // namespace updraft::ui
