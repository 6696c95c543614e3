#include "ui/views.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

namespace updraft::ui {
namespace {

// A good score gets circles and a bad one gets squares, as on paper, so that colour is not the only sign.
void ring_cell(const glm::vec2& centre, const match::ScoreCell& cell) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const bool is_good = cell.rings > 0;
    for (int ring = 0; ring < std::abs(cell.rings); ++ring) {
        const float radius = scaled(9.5F + 2.5F * static_cast<float>(ring));
        const glm::vec2 half(std::max(radius, ImGui::CalcTextSize(cell.text.c_str()).x / 2 + scaled(3)),
                             radius);
        const ImU32 colour = is_good ? screens::good_colour : screens::bad_colour;
        if (ring == 0)
            canvas.AddRectFilled(to_imgui(centre - half), to_imgui(centre + half), colour,
                                 is_good ? radius : 0);
        else
            canvas.AddRect(to_imgui(centre - half), to_imgui(centre + half), colour, is_good ? radius : 0);
    }
}

// A long scorecard is drawn in blocks of columns, each with a layout of its own.
struct CardLayout {
    int first;
    int count;
    int lit;
    float name_width;
    float pitch;
    bool has_totals;
    bool has_names_above; // A narrow card gives each player's name and total a line of their own.
};

void name_line(const match::ScoreRow& row, int player, bool has_total) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, scaled(20)});
    const Rect rect = last_item_rect();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    fill(canvas, {rect.low, rect.at(1, 0) + glm::vec2(0, 1)}, IM_COL32(255, 255, 255, 36));
    place_text(canvas, rect.at(0, 1), {0, 1},
               shortened(row.name, rect.size().x - text_width(row.total) - scaled(12)),
               screens::player_ink(player));
    if (has_total) place_text(canvas, rect.high, {1, 1}, row.total, accent_colour, Font::Bold);
}

void card_row(const CardLayout& layout, const match::ScoreRow& row, std::optional<int> player) {
    const bool has_name_above = player && layout.has_names_above;
    if (has_name_above) name_line(row, *player, layout.has_totals);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, scaled(player ? 27 : 16)});
    const Rect rect = last_item_rect();
    const ImU32 colour = player ? text_colour : muted_colour;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const Font font =
        player && layout.pitch > scaled(row.cells.size() > 6 ? 24 : 46) ? Font::Plain : Font::Small;
    push_font(font);
    if (player && !has_name_above)
        fill(canvas, {rect.low, rect.at(1, 0) + glm::vec2(0, 1)}, IM_COL32(255, 255, 255, 36));
    // A narrow card has room only for a heading's unit, where it has one.
    const std::size_t comma = layout.has_names_above ? row.name.find(", ") : std::string::npos;
    const std::string name = comma == std::string::npos ? row.name : row.name.substr(comma + 2);
    if (!has_name_above)
        place_text(canvas, rect.at(0, 0.5F), {0, 0.5F}, shortened(name, layout.name_width - scaled(3), font),
                   player ? screens::player_ink(*player) : colour, font);
    for (int column = layout.first; column < layout.first + layout.count; ++column) {
        const float left =
            rect.low.x + layout.name_width + layout.pitch * static_cast<float>(column - layout.first);
        const Rect cell{{left, rect.low.y}, {left + layout.pitch, rect.high.y}};
        if (column == layout.lit) fill(canvas, cell, IM_COL32(255, 255, 255, 22));
        ring_cell(cell.middle(), row.cells.at(column));
        place_text(canvas, cell.middle(), {0.5F, 0.5F}, row.cells.at(column).text, colour, font);
    }
    if (layout.has_totals && !layout.has_names_above)
        place_text(canvas, rect.at(1, 0.5F), {1, 0.5F}, row.total, player ? accent_colour : colour, font);
    ImGui::PopFont();
}

} // namespace

void draw_row(const screens::Scorecard& card) {
    if (card.headings.empty()) return;
    const auto all = static_cast<int>(card.headings.front().cells.size());
    const float width = ImGui::GetContentRegionAvail().x;
    float name_width = scaled(70);
    for (const match::ScoreRow& row : card.players)
        name_width = std::max(name_width, text_width(row.name) + scaled(10));
    const bool has_names_above = width - name_width < scaled(64 + 9 * 30);
    if (has_names_above) name_width = scaled(card.columns > 6 ? 32 : 50);
    const float pitch =
        (width - name_width - (has_names_above ? 0 : scaled(64))) / static_cast<float>(card.columns);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (int first = card.first_column; first < all; first += card.columns) {
        if (card.has_one_block && card.lit_column / card.columns != first / card.columns) continue;
        const CardLayout layout{first,           std::min(card.columns, all - first),
                                card.lit_column, name_width,
                                pitch,           card.has_one_block || first + card.columns >= all,
                                has_names_above};
        for (const match::ScoreRow& row : card.headings) card_row(layout, row, std::nullopt);
        for (const match::ScoreRow& row : card.players) card_row(layout, row, &row - card.players.data());
        ImGui::Dummy({1, scaled(6)});
    }
    ImGui::PopStyleVar();
}

} // namespace updraft::ui
