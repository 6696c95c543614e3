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
        const ImU32 colour = is_good ? IM_COL32(40, 140, 80, 255) : IM_COL32(190, 75, 50, 255);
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
};

void card_row(const CardLayout& layout, const match::ScoreRow& row, std::optional<int> player) {
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 size(ImGui::GetContentRegionAvail().x, scaled(player ? 26 : 16));
    const ImU32 colour = player ? text_colour : muted_colour;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    push_font(player && layout.pitch > scaled(row.cells.size() > 6 ? 26 : 46) ? Font::Plain : Font::Small);
    const auto put = [&](float x, float anchor, const std::string& words, ImU32 ink) {
        place_text(canvas, corner + glm::vec2(x, size.y / 2), {anchor, 0.5F}, words, ink);
    };
    if (player)
        canvas.AddLine(to_imgui(corner), to_imgui(corner + glm::vec2(size.x, 0)),
                       IM_COL32(255, 255, 255, 36));
    canvas.PushClipRect(to_imgui(corner), to_imgui(corner + glm::vec2(layout.name_width - scaled(3), size.y)),
                        true);
    put(0, 0, row.name, player ? screens::player_ink(*player) : colour);
    canvas.PopClipRect();
    for (int column = layout.first; column < layout.first + layout.count; ++column) {
        const float x = layout.name_width + layout.pitch * (static_cast<float>(column - layout.first) + 0.5F);
        if (column == layout.lit)
            canvas.AddRectFilled(to_imgui(corner + glm::vec2(x - layout.pitch / 2, 0)),
                                 to_imgui(corner + glm::vec2(x + layout.pitch / 2, size.y)),
                                 IM_COL32(255, 255, 255, 22));
        ring_cell(corner + glm::vec2(x, size.y / 2), row.cells.at(column));
        put(x, 0.5F, row.cells.at(column).text, colour);
    }
    if (layout.has_totals) put(size.x, 1, row.total, player ? accent_colour : colour);
    ImGui::PopFont();
    ImGui::Dummy({1, size.y - ImGui::GetStyle().ItemSpacing.y});
}

} // namespace

void draw_row(const screens::Scorecard& card) {
    const auto all = static_cast<int>(card.headings.front().cells.size());
    const int columns = card.columns;
    const float width = ImGui::GetContentRegionAvail().x;
    const float name_width = scaled(width > scaled(400) ? 92 : 56);
    const float pitch =
        (width - name_width - scaled(width > scaled(400) ? 64 : 48)) / static_cast<float>(columns);
    for (int first = card.first_column; first < all; first += columns) {
        const CardLayout layout{first, std::min(columns, all - first), card.lit_column, name_width,
                                pitch, first + columns >= all};
        for (const match::ScoreRow& row : card.headings) card_row(layout, row, std::nullopt);
        for (const match::ScoreRow& row : card.players) card_row(layout, row, &row - card.players.data());
        ImGui::Spacing();
    }
}

} // namespace updraft::ui
