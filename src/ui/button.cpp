#include "ui/button.hpp"

#include "ui/lettering.hpp"

#include <utility>

namespace updraft::ui {

void Pressable::draw_ground(bool is_lit, ImU32 at_rest) const {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    fill(canvas, rect, is_lit ? accent_colour : at_rest, scaled(7));
    if (is_hovered || is_held) fill(canvas, rect, IM_COL32(255, 255, 255, is_held ? 64 : 32), scaled(7));
}

Pressable pressable(std::string name, const glm::vec2& size, Widget::Kind kind) {
    const bool is_clicked = ImGui::InvisibleButton("control", to_imgui(glm::max(size, 1.0F)));
    const Focus::Use use = Focus::current().add(std::move(name), kind);
    return {last_item_rect(),
            is_clicked || use.is_chosen,
            is_clicked && ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1,
            ImGui::IsItemHovered() && !display().is_touched,
            ImGui::IsItemActive(),
            use.nudge};
}

void draw_button(const screens::Button& button, float width) {
    const Pressable control =
        pressable(button.name.empty() ? button.label : button.name, {width, control_height()},
                  button.is_lit ? Widget::Kind::LitButton : Widget::Kind::Button);
    control.draw_ground(button.is_lit);
    place_text(*ImGui::GetWindowDrawList(), control.rect.middle(), {0.5F, 0.5F},
               shortened(button.label, width - scaled(4)), button.is_lit ? dark_colour : text_colour);
    if (control.is_pressed && !(button.ignores_second_click && control.is_second_click)) button.press();
}

} // namespace updraft::ui
