#include "ui/widget_names.hpp"

#include "ui/theme.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_internal.h>

namespace updraft::ui {

void collect_widget_names(std::vector<NamedWidget>& widgets) { ImGui::GetIO().UserData = &widgets; }

void name_place(std::string_view name, const glm::vec2& centre) {
    if (auto* widgets = static_cast<std::vector<NamedWidget>*>(ImGui::GetIO().UserData))
        widgets->push_back({std::string(name), glm::ivec2(centre)});
}

void name_widget(std::string_view name, std::string_view part) {
    if (ImGui::GetIO().UserData == nullptr || (ImGui::GetItemFlags() & ImGuiItemFlags_Disabled) != 0) return;
    const glm::vec2 centre = (to_glm(ImGui::GetItemRectMin()) + to_glm(ImGui::GetItemRectMax())) / 2.0F;
    if (!ImGui::IsRectVisible(to_imgui(centre), to_imgui(centre))) return;
    // ImGui shows nothing of a label from "##" on.
    name = name.substr(0, name.find("##"));
    name_place(part.empty() ? std::string(name) : fmt::format("{} {}", name, part), centre);
}

} // namespace updraft::ui
