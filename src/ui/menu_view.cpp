#include "ui/menu_view.hpp"

#include "ui/button.hpp"
#include "ui/views.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::ui {
namespace {

using screens::Menu;

// A wide button has its icon beside its name, and a narrow one has it above.
bool draw_entry(const char* name, Icon icon, bool is_open, const Rect& rect) {
    ImGui::SetCursorScreenPos(to_imgui(rect.low));
    ImGui::PushID(name);
    const Pressable control = pressable(name, rect.size());
    ImGui::PopID();
    control.draw_ground(false, is_open ? IM_COL32(255, 255, 255, 34) : 0);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImU32 ink = is_open ? accent_colour : text_colour;
    if (rect.size().x > scaled(120)) {
        draw_icon(canvas, icon, rect.at(0, 0.5F) + scaled({22, 0}), ink);
        place_text(canvas, rect.at(0, 0.5F) + scaled({44, 0}), {0, 0.5F}, name, ink, Font::Bold);
    } else {
        draw_icon(canvas, icon, rect.middle() - scaled({0, 8}), ink);
        small_text(rect.middle() + scaled({0, 13}), {0.5F, 0.5F}, name, ink);
    }
    return control.is_pressed;
}

void draw_entries(const Menu& menu, const glm::vec2& corner, const glm::vec2& size, std::size_t columns) {
    for (std::size_t index = 0; index < Menu::page_names.size(); ++index) {
        const std::size_t line = index / columns;
        const glm::vec2 low = corner + size * glm::vec2(index % columns, line);
        const auto page = static_cast<Menu::Page>(index);
        if (draw_entry(Menu::page_names.at(index), static_cast<Icon>(index), page == menu.page,
                       {low, low + size}))
            menu.open(page);
    }
}

// Draws the way back into a game, or else the game's name. Returns its height.
float draw_masthead(const Menu& menu, const glm::vec2& corner, float width) {
    if (!menu.resume) {
        const float height = scaled(finger_size);
        place_text(*ImGui::GetWindowDrawList(), corner + glm::vec2(scaled(10), height / 2), {0, 0.5F},
                   "Updraft", text_colour, Font::Large);
        return height;
    }
    // Long names must not push the pages' buttons out of the frame.
    screens::Tile tile = *menu.resume;
    tile.detail = shortened(tile.detail, 2.2F * (width - scaled(20)), Font::Small);
    const float height = std::ceil(tile_height(tile, width));
    ImGui::SetCursorScreenPos(to_imgui(corner));
    draw_tile(tile, {width, height});
    return height;
}

// On an upright phone, the pages' buttons lie along the bottom, under the thumb.
Rect draw_upright_frame(const Menu& menu, const Rect& rect) {
    const float side = std::ceil(scaled(48));
    const float height = std::max(draw_masthead(menu, rect.low, rect.size().x - side - scaled(4)), side);
    if (draw_entry("Close", Icon::Close, false,
                   {rect.at(1, 0) - glm::vec2(side, 0), rect.at(1, 0) + glm::vec2(0, side)}))
        menu.close();
    const std::size_t count = Menu::page_names.size();
    draw_entries(menu, rect.at(0, 1) - glm::vec2(0, side), {rect.size().x / static_cast<float>(count), side},
                 count);
    return {rect.low + glm::vec2(0, height + scaled(10)), rect.high - glm::vec2(0, side + scaled(6))};
}

} // namespace

Rect menu_rect() {
    const glm::vec2 size =
        glm::min(window_size() - scaled(display().is_compact() ? 12 : 40), scaled({940, 680}));
    const glm::vec2 corner = glm::round((window_size() - size) / 2.0F);
    return {corner, corner + size};
}

MenuFrame draw_menu_frame(const Menu& menu, const Rect& rect, float padding) {
    if (display().is_narrow()) return {{}, draw_upright_frame(menu, rect)};
    const bool is_low = rect.size().y < scaled(440);
    const std::size_t columns = is_low ? 2 : 1;
    const std::size_t lines = Menu::page_names.size() / columns;
    const glm::vec2 size = glm::ceil(scaled({is_low ? 156 : 190, 46}));
    const float top = rect.low.y + draw_masthead(menu, rect.low, size.x) + scaled(is_low ? 6 : 12);
    draw_entries(menu, {rect.low.x, top}, size / glm::vec2(columns, 1), columns);
    const float below_entries = top + size.y * static_cast<float>(lines) + scaled(12);
    const glm::vec2 corner(rect.low.x, display().is_compact() ? rect.high.y - size.y : below_entries);
    if (draw_entry("Close", Icon::Close, false, {corner, corner + size})) menu.close();
    const float gap = display().is_compact() ? scaled(12) : 2 * padding + scaled(10);
    return {{rect.low, corner + size}, {rect.low + glm::vec2(size.x + gap, 0), rect.high}};
}

} // namespace updraft::ui
