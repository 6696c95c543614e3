// The rows that offer many things to pick from: lists, tiles and tables.
#include "ui/button.hpp"
#include "ui/views.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <utility>

namespace updraft::ui {
namespace {

void draw_item(const screens::Item& item, float height, bool has_detail) {
    if (item.check) {
        ImGui::PushID("check");
        draw_row(*item.check);
        ImGui::PopID();
        ImGui::SameLine(0, scaled(2));
    }
    const Pressable row = pressable(item.name, {ImGui::GetContentRegionAvail().x, height});
    const ImU32 at_rest = has_detail ? IM_COL32(255, 255, 255, 18) : 0;
    row.draw_ground(false, item.is_selected ? selected_colour : at_rest);
    if (row.is_pressed) (item.open && row.is_second_click ? item.open : item.choose)();

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const float margin = scaled(has_detail ? 12 : 6);
    const glm::vec2 start = row.rect.at(0, 0.5F) + glm::vec2(item.colour ? scaled(30) : margin, 0);
    const glm::vec2 end = row.rect.at(1, 0.5F) - glm::vec2(margin, 0);
    const Font font = has_detail ? Font::Bold : Font::Plain;
    const float width = end.x - start.x - text_width(item.figure, font) - scaled(8);
    const glm::vec2 rise(0, has_detail ? scaled(9) : 0);
    place_text(canvas, end, {1, 0.5F}, item.figure, has_detail ? accent_colour : muted_colour, font);
    place_text(canvas, start - rise, {0, 0.5F}, shortened(item.name, width, font), text_colour, font);
    small_text(start + rise, {0, 0.5F}, shortened(item.detail, width, Font::Small));
    if (item.colour)
        canvas.AddCircleFilled(to_imgui(start - scaled({16, 0})), scaled(8), to_ink(*item.colour), 20);
}

constexpr float tile_padding = 10;

Paragraph detail_of(const screens::Tile& tile, float width) {
    return {tile.detail, width - 2 * scaled(tile_padding), Font::Small};
}

} // namespace

float tile_height(const screens::Tile& tile, float width) {
    return scaled(2 * tile_padding + 18) +
           (tile.detail.empty() ? scaled(6) : detail_of(tile, width).size().y);
}

void draw_tile(const screens::Tile& tile, const glm::vec2& size, float picture_height,
               const TextureOf& texture_of) {
    Pressable control{};
    if (tile.press) {
        control = pressable(tile.title, size, tile.is_lit ? Widget::Kind::LitButton : Widget::Kind::Button);
    } else {
        ImGui::Dummy(to_imgui(size));
        control.rect = last_item_rect();
    }
    control.draw_ground(tile.is_lit);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    if (tile.picture && ImGui::IsItemVisible())
        canvas.AddImageRounded(std::bit_cast<ImTextureID>(texture_of(tile.picture)),
                               to_imgui(control.rect.low),
                               to_imgui(control.rect.low + glm::vec2(size.x, picture_height)), {0, 0}, {1, 1},
                               IM_COL32_WHITE, scaled(7), ImDrawFlags_RoundCornersTop);
    const glm::vec2 corner = control.rect.low + glm::vec2(0, picture_height) + scaled(tile_padding);
    const float width = size.x - 2 * scaled(tile_padding);
    const float figure_width = tile.figure.empty() ? 0 : text_width(tile.figure, Font::Bold) + scaled(8);
    place_text(canvas, corner, {0, 0}, shortened(tile.title, width - figure_width, Font::Bold),
               tile.is_lit ? dark_colour : text_colour, Font::Bold);
    place_text(canvas, corner + glm::vec2(width, 0), {1, 0}, tile.figure,
               tile.is_lit ? dark_colour : accent_colour, Font::Bold);
    detail_of(tile, size.x).draw(canvas, corner + scaled({0, 19}), tile.is_lit ? dark_colour : muted_colour);
    if (control.is_pressed) tile.press();
}

void draw_tiles(const screens::Tiles& grid, const TextureOf& texture_of) {
    const float gap = ImGui::GetStyle().ItemSpacing.y;
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const auto columns =
        static_cast<std::size_t>(std::max(std::floor(room / (scaled(grid.least_width) + gap)), 1.0F));
    const float width = std::floor(room / static_cast<float>(columns) - gap);
    const float picture_height = grid.has_pictures ? std::round(width / 2) : 0;
    for (std::span rest(grid.tiles); !rest.empty();) {
        const std::span line = rest.first(std::min(columns, rest.size()));
        rest = rest.subspan(line.size());
        float height = 0;
        for (const screens::Tile& tile : line) height = std::max(height, tile_height(tile, width));
        for (const screens::Tile& tile : line) {
            if (&tile != line.data()) ImGui::SameLine(0, gap);
            ImGui::PushID(static_cast<int>(&tile - grid.tiles.data()));
            draw_tile(tile, {width, std::ceil(height + picture_height)}, picture_height, texture_of);
            ImGui::PopID();
        }
    }
}

void draw_row(const screens::List& list) {
    const float height = list.has_details ? scaled(48) : control_height();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, list.has_details ? scaled(4) : 0});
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
            draw_item(list.item(index), height, list.has_details);
            ImGui::PopID();
        }
    if (scrolls) ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::Spacing();
}

// Columns that do not fit are left out, from the right.
void draw_row(const screens::Table& table) {
    const float room = ImGui::GetContentRegionAvail().x;
    std::vector<float> widths;
    float used = 0;
    for (std::size_t column = 0; column < table.cells.front().size(); ++column) {
        float width = 0;
        for (const std::vector<std::string>& line : table.cells)
            width = std::max(width, text_width(line[column]));
        width = std::min(width + scaled(10), 0.4F * room);
        if (used + width > room) break;
        used += widths.emplace_back(width);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t row = 0; row < table.cells.size(); ++row) {
        ImGui::PushID(static_cast<int>(row));
        if (row > 0 && table.choose) {
            const Pressable line = pressable(table.cells[row][0], {room, control_height()});
            line.draw_ground(false, row % 2 == 0 ? 0 : IM_COL32(255, 255, 255, 14));
            if (line.is_pressed) table.choose(row - 1);
        } else {
            ImGui::Dummy({room, scaled(22)});
        }
        ImGui::PopID();
        glm::vec2 place = last_item_rect().at(0, 0.5F) + scaled({4, 0});
        for (std::size_t column = 0; column < widths.size(); ++column) {
            place_text(*ImGui::GetWindowDrawList(), place, {0, 0.5F},
                       shortened(table.cells[row][column], widths[column] - scaled(8)),
                       row == 0 ? muted_colour : text_colour);
            place.x += widths[column] + (room - used) / static_cast<float>(widths.size());
        }
    }
    ImGui::PopStyleVar();
}

} // namespace updraft::ui
