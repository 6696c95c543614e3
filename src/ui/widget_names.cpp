#include "ui/widget_names.hpp"

#include "ui/theme.hpp"

#include <fmt/core.h>
#include <imgui.h>

namespace updraft::ui {

void collect_widget_names(std::vector<NamedWidget>& widgets) { ImGui::GetIO().UserData = &widgets; }

void name_widget(std::string_view name, std::string_view part) {
    auto* widgets = static_cast<std::vector<NamedWidget>*>(ImGui::GetIO().UserData);
    if (widgets == nullptr) return;
    const glm::vec2 centre = (to_glm(ImGui::GetItemRectMin()) + to_glm(ImGui::GetItemRectMax())) / 2.0F;
    if (!ImGui::IsRectVisible(to_imgui(centre), to_imgui(centre))) return;
    // ImGui shows nothing of a label from "##" on.
    name = name.substr(0, name.find("##"));
    widgets->push_back(
        {part.empty() ? std::string(name) : fmt::format("{} {}", name, part), glm::ivec2(centre)});
}

} // namespace updraft::ui
