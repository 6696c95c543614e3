#include "ui/lettering.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace updraft::ui {

std::string shown_number(double value, std::string_view metric_unit, Units units) {
    const auto [unit, per_metric] = shown_unit(metric_unit, units);
    const double shown = value * per_metric + 0.0;
    if (unit.starts_with("deg"))
        return fmt::format("{:.{}f}°{}", shown, std::abs(shown) >= 100 ? 0 : 1, unit.substr(3));
    std::string number = std::abs(shown) >= 100 ? fmt::format("{:.0f}", shown)
                                                : fmt::format("{:.{}g}", shown, unit == "kg/m3" ? 4 : 3);
    return unit.empty() || unit.size() > 4 ? number : fmt::format("{} {}", number, unit);
}

void text(const std::string& words, ImU32 colour, ImFont* font) {
    push_font(font);
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(words.c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void help_on_hover(std::string_view help) {
    if (!help.empty() && !is_touched() && ImGui::IsItemHovered())
        ImGui::SetTooltip("%s", std::string(help).c_str());
}

void heading(const char* title) {
    ImGui::Separator();
    text(title, text_colour, bold_font());
}

void paragraph(const std::string& words, ImU32 colour) {
    ImGui::PushTextWrapPos(0);
    text(words, colour);
    ImGui::PopTextWrapPos();
}

void readout(const std::string& label, const std::string& value, ImU32 label_colour) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    text(label, label_colour);
    ImGui::SameLine(right - ImGui::CalcTextSize(value.c_str()).x);
    text(value, text_colour);
}

void small_text(const glm::vec2& point, const glm::vec2& anchor, const std::string& words, ImU32 colour) {
    push_font(small_font());
    const glm::vec2 corner = glm::round(point - anchor * to_glm(ImGui::CalcTextSize(words.c_str())));
    ImGui::GetWindowDrawList()->AddText(to_imgui(corner), colour, words.c_str());
    ImGui::PopFont();
}

} // namespace updraft::ui
