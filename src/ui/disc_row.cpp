// The row of discs that a player picks from in a game, below the slider for the power.
#include "ui/button.hpp"
#include "ui/layout.hpp"
#include "ui/views.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::ui {
namespace {

void draw_disc(const screens::DiscRow::Disc& disc, bool is_held, float side) {
    const Pressable control = pressable(disc.name, glm::vec2(side));
    help_on_hover(disc.name);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 middle = to_imgui(control.rect.middle());
    const float radius = scaled(is_held || control.is_hovered ? 17 : 14);
    if (is_held) canvas.AddCircle(middle, scaled(20.5F), text_colour, 32, scaled(2));
    canvas.AddCircleFilled(middle, radius, to_ink(disc.colour), 32);
    canvas.AddCircle(middle, 0.76F * radius, IM_COL32(0, 0, 0, 50), 32, scaled(1.2F));
    place_text(canvas, control.rect.middle(), {0.5F, 0.5F}, disc.mark,
               glm::dot(disc.colour, glm::vec3(1)) > 0.9F ? dark_colour : text_colour,
               is_held ? Font::Bold : Font::Small);
    if (control.is_pressed) disc.choose();
}

// A bag that does not fit is shown a page at a time. An arrow takes the nearest disc of another page in hand.
void draw_page_arrow(Icon icon, const screens::DiscRow::Disc& disc, float side) {
    ImGui::PushID(static_cast<int>(icon) + 1000);
    const Pressable control = pressable(icon == Icon::Left ? "Earlier discs" : "More discs", glm::vec2(side));
    ImGui::PopID();
    control.draw_ground(false, 0);
    draw_icon(*ImGui::GetWindowDrawList(), icon, control.rect.middle(), text_colour);
    if (control.is_pressed) disc.choose();
    ImGui::SameLine(0, 0);
}

void draw_power_line(const screens::DiscRow& row, const Rect& rect) {
    const float words_width = std::min((display().is_touched ? 0.44F : 0.55F) * rect.size().x, scaled(220));
    const glm::vec2 start = rect.at(0, 0.5F) + scaled({9, 0});
    small_text(start, {0, 1}, shortened(row.name, words_width - scaled(12), Font::Small), text_colour);
    small_text(start + scaled({0, 2}), {0, 0}, shortened(row.detail, words_width - scaled(12), Font::Small));
    const float slider_width = rect.size().x - words_width - scaled(6);
    small_text({rect.high.x - scaled(6) - slider_width / 2, rect.low.y + scaled(2)}, {0.5F, 0},
               row.power.words, text_colour);
    ImGui::SetCursorScreenPos({rect.low.x + words_width, rect.high.y - control_height()});
    if (const Slide slide = slider("Power", row.power.share, slider_width, scaled(6)); slide.share)
        row.power.slide(*slide.share);
}

} // namespace

float draw_disc_row(const screens::DiscRow& row, const Rect& area, OverlayLayout& layout) {
    const float side = std::ceil(scaled(finger_size));
    const float style_width = row.style ? text_width("Backhand", Font::Small) + scaled(16) : 0;
    // Beside the scene, the row leaves the middle to the hand.
    const bool is_below = display().is_narrow();
    const float most_width =
        is_below ? area.size().x - style_width : std::min(0.45F * area.size().x, 9 * side);
    const auto slots = static_cast<std::size_t>(std::max(std::floor(most_width / side), 3.0F));
    const std::size_t count = row.discs.size();
    const std::size_t page = count <= slots ? count : slots - 2;
    const std::size_t first = row.held / page * page;
    const std::size_t last = std::min(first + page, count);

    const float discs_width = side * static_cast<float>(std::min(count, slots));
    const float least_width =
        std::min(scaled(display().is_compact() ? 240 : 380), area.size().x - scaled(76));
    const bool has_style_beside =
        is_below || !display().is_compact() || discs_width + style_width <= least_width;
    const float width =
        is_below ? area.size().x : std::max(discs_width + (has_style_beside ? style_width : 0), least_width);
    const bool has_choice = count > 1 || row.style;
    const Rect rect{{area.low.x, area.high.y - (has_choice ? 2 * side : side) - scaled(1)},
                    {area.low.x + width, area.high.y}};
    layout.parts.push_back(rect);
    begin_bare_window("discs", rect);
    fill(*ImGui::GetWindowDrawList(), rect, card_colour, scaled(10));
    draw_power_line(row, {rect.low, {rect.high.x, rect.low.y + side}});
    if (!has_choice) {
        ImGui::End();
        return rect.low.y;
    }
    ImGui::SetCursorScreenPos({rect.low.x, rect.high.y - side - scaled(1)});
    if (page < count) draw_page_arrow(Icon::Left, row.discs[(first + count - 1) % count], side);
    for (std::size_t index = first; index < last; ++index) {
        ImGui::PushID(static_cast<int>(index));
        draw_disc(row.discs[index], index == row.held, side);
        ImGui::PopID();
        ImGui::SameLine(0, 0);
    }
    if (page < count) draw_page_arrow(Icon::Right, row.discs[last % count], side);
    if (row.style && !has_style_beside) {
        ImGui::End();
        const glm::vec2 corner(rect.low.x, rect.low.y - side - scaled(4));
        begin_bare_window("style",
                          layout.parts.emplace_back(Rect{corner, corner + glm::vec2(style_width, side)}));
    } else {
        ImGui::SetCursorScreenPos({rect.high.x - style_width, rect.high.y - side - scaled(1)});
    }
    if (row.style) {
        const Pressable control = pressable(row.style->label, {style_width, side});
        control.draw_ground(false, has_style_beside ? IM_COL32(255, 255, 255, 26) : card_colour);
        small_text(control.rect.middle(), {0.5F, 0.5F}, row.style->label, text_colour);
        if (control.is_pressed) row.style->press();
    }
    ImGui::End();
    return rect.low.y;
}

} // namespace updraft::ui
