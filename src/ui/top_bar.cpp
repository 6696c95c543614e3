// The strip along the top: the menu's button, the figures that are read at a glance, and the tools.
#include "ui/button.hpp"
#include "ui/layout.hpp"
#include "ui/views.hpp"

#include <algorithm>
#include <span>

namespace updraft::ui {
namespace {

using screens::Figure;

constexpr float figure_padding = 9;
constexpr float dial_width = 40;

float strip_height() { return std::ceil(scaled(display().is_compact() ? finger_size : 54)); }
Font value_font() { return display().is_compact() ? Font::Bold : Font::Heading; }

float width_of(const Figure& figure) {
    const float words =
        std::max(text_width(figure.value, value_font()), text_width(figure.caption, Font::Small));
    return std::min(words, scaled(260)) + scaled(2 * figure_padding + (figure.dial ? dial_width : 0));
}

void draw_figure(const Figure& figure, const Rect& rect) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    glm::vec2 start = rect.at(0, 0.5F) + scaled({figure_padding, 0});
    if (figure.dial) {
        draw_dial(canvas, *figure.dial, start + scaled({16, 0}));
        start.x += scaled(dial_width);
    }
    const float width = rect.high.x - start.x - scaled(figure_padding - 1);
    place_text(canvas, start + scaled({0, figure.caption.empty() ? 0 : 2}),
               {0, figure.caption.empty() ? 0.5F : 1}, shortened(figure.value, width, value_font()),
               figure.ink, value_font());
    place_text(canvas, start + scaled({0, 3}), {0, 0}, shortened(figure.caption, width, Font::Small),
               muted_colour, Font::Small);
}

// Draws as many of the figures as fit, and at least one, near the middle of `area`. Returns how many.
std::size_t draw_figures(std::span<const Figure> figures, const Rect& room, const Rect& area,
                         OverlayLayout& layout) {
    if (figures.empty() || room.size().x < scaled(110)) return 0;
    std::vector widths{std::min(width_of(figures[0]), room.size().x)};
    float whole = widths[0];
    while (widths.size() < figures.size() && whole + width_of(figures[widths.size()]) <= room.size().x)
        whole += widths.emplace_back(width_of(figures[widths.size()]));
    // On an upright phone the strip fills its room, so that its edges line up with the buttons'.
    const float spare = display().is_narrow() ? room.size().x - whole : 0;
    float left = std::round(
        std::max(std::min(area.middle().x - (whole + spare) / 2, room.high.x - whole - spare), room.low.x));
    const Rect& strip =
        layout.parts.emplace_back(Rect{{left, room.low.y}, {left + whole + spare, room.high.y}});
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    fill(canvas, strip, card_colour, scaled(10));
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const Rect cell{{left, room.low.y},
                        {left + widths[index] + spare / static_cast<float>(widths.size()), room.high.y}};
        if (index > 0)
            fill(canvas, {cell.at(0, 0.2F), cell.at(0, 0.8F) + scaled({1, 0})}, IM_COL32(255, 255, 255, 36));
        draw_figure(figures[index], cell);
        left = cell.high.x;
    }
    return widths.size();
}

// The button's `anchor`, from 0 to 1 across it, lies at the point. Returns the button's width.
float draw_bar_button(const screens::Button& button, bool is_menu, const glm::vec2& point, float anchor,
                      OverlayLayout& layout) {
    const float height =
        display().is_touched || display().is_compact() ? std::ceil(scaled(finger_size)) : scaled(34);
    const bool has_words = !button.label.empty();
    const float indent = scaled(is_menu ? 36 : 11);
    const float width = has_words ? std::max(text_width(button.label) + indent + scaled(11), height) : height;
    const glm::vec2 corner = glm::round(point - glm::vec2(anchor * width, 0));
    const Rect rect = layout.parts.emplace_back(Rect{corner, corner + glm::vec2(width, height)});
    const std::string name = button.name.empty() ? button.label : button.name;
    begin_bare_window((name + " button").c_str(), rect);
    const Pressable control = pressable(name, rect.size());
    control.draw_ground(button.is_lit, card_colour);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImU32 ink = button.is_lit ? dark_colour : text_colour;
    if (is_menu)
        draw_icon(canvas, Icon::Menu, has_words ? rect.at(0, 0.5F) + scaled({19, 0}) : rect.middle(), ink);
    if (has_words) place_text(canvas, rect.at(0, 0.5F) + glm::vec2(indent, 0), {0, 0.5F}, button.label, ink);
    ImGui::End();
    if (control.is_pressed) button.press();
    return width;
}

} // namespace

void begin_bare_window(const char* name, const Rect& rect, ImGuiWindowFlags more_flags) {
    ImGui::SetNextWindowPos(to_imgui(rect.low));
    ImGui::SetNextWindowSize(to_imgui(glm::ceil(rect.size())));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::Begin(name, nullptr,
                 window_flags | more_flags | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(2);
}

float draw_top_bar(const screens::Screen& screen, const Rect& area, OverlayLayout& layout) {
    const std::size_t first_part = layout.parts.size();
    const float gap = scaled(4);
    Rect room{area.low, {area.high.x, area.low.y + strip_height()}};
    if (screen.menu_button)
        room.low.x += draw_bar_button(*screen.menu_button, true, room.low, 0, layout) + gap;
    for (const screens::Button& tool : screen.tools)
        room.high.x -= draw_bar_button(tool, false, room.at(1, 0), 1, layout) + gap;

    // On an upright phone, the first figure stands between the buttons and the others below.
    const std::span<const Figure> all(screen.figures);
    const bool has_two_rows = area.size().y > scaled(420);
    const std::size_t wanted =
        has_two_rows && display().is_narrow() ? std::min<std::size_t>(all.size(), 1) : all.size();
    const std::span<const Figure> rest = all.subspan(draw_figures(all.first(wanted), room, area, layout));
    if (has_two_rows || rest.size() == all.size())
        draw_figures(rest,
                     {{area.low.x, room.high.y + gap}, {area.high.x, room.high.y + gap + strip_height()}},
                     area, layout);

    float bottom = area.low.y;
    for (const Rect& part : std::span(layout.parts).subspan(first_part))
        bottom = std::max(bottom, part.high.y);
    return bottom;
}

} // namespace updraft::ui
