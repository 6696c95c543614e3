// The rows that are mostly only read.
#include "core/geometry.hpp"
#include "ui/views.hpp"
#include "ui/widget_names.hpp"

#include <algorithm>

namespace updraft::ui {

void draw_row(const screens::Readout& row) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    const float value_x = right - ImGui::CalcTextSize(row.value.c_str()).x;
    // A long name stops short of the value.
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushClipRect(
        corner, {corner.x + value_x - ImGui::GetCursorPosX() - scaled(3), corner.y + scaled(40)}, true);
    text(row.label, row.label_ink);
    ImGui::PopClipRect();
    if (!row.earlier.empty()) {
        ImGui::SameLine(right - scaled(66) - ImGui::CalcTextSize(row.earlier.c_str()).x);
        text(row.earlier, muted_colour);
    }
    ImGui::SameLine(value_x);
    text(row.value, row.value_ink);
}

void draw_row(screens::ProgressBar bar) {
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, accent_colour);
    ImGui::ProgressBar(static_cast<float>(bar.share), {-1, scaled(6)}, "");
    ImGui::PopStyleColor();
}

void draw_row(const screens::Steps& row) {
    for (std::size_t index = 0; index < row.names.size(); ++index) {
        if (index > 0) {
            ImGui::SameLine();
            text("›", muted_colour);
            ImGui::SameLine();
        }
        text(row.names[index], index == row.current ? accent_colour : muted_colour, Font::Bold);
    }
}

// The arrow points the way that the air goes, and the red dot is north.
void draw_row(const screens::WindDial& dial) {
    const float radius = scaled(18);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto point = [&](double angle_deg, double reach) {
        const glm::vec2 offset = direction_of(angle_deg) * (reach * radius);
        return ImVec2(corner.x + radius + offset.x, corner.y + radius - offset.y);
    };
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddCircleFilled(point(0, 0), radius, IM_COL32(255, 255, 255, 30), 28);
    canvas.AddCircleFilled(point(dial.north_deg, 1), scaled(2.5F), IM_COL32(255, 110, 90, 255), 10);
    if (const std::optional<double> toward_deg = dial.toward_deg) {
        canvas.AddLine(point(*toward_deg, -0.7), point(*toward_deg, 0.2), text_colour, scaled(2.5F));
        canvas.AddTriangleFilled(point(*toward_deg, 0.8), point(*toward_deg + 75, 0.42),
                                 point(*toward_deg - 75, 0.42), text_colour);
    }
    ImGui::Dummy({2 * radius + scaled(4), 2 * radius});
    ImGui::SameLine();
    ImGui::BeginGroup();
    text(dial.speed, text_colour);
    text(dial.source, muted_colour);
    ImGui::EndGroup();
}

void draw_row(const screens::Table& table) {
    const std::vector<std::vector<std::string>>& cells = table.cells;
    const auto columns =
        static_cast<int>(std::min<std::size_t>(cells.front().size(), display().is_narrow() ? 5 : 64));
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {scaled(4), scaled(display().is_touched ? 5 : 1)});
    if (ImGui::BeginTable(cells.front()[1].c_str(), columns, ImGuiTableFlags_SizingStretchProp)) {
        for (std::size_t row = 0; row < cells.size(); ++row) {
            ImGui::TableNextRow();
            for (int column = 0; column < columns; ++column) {
                ImGui::TableNextColumn();
                text(cells[row][column], row == 0 ? muted_colour : text_colour);
            }
            if (row == 0 || !table.choose) continue;
            ImGui::SameLine(0, 0);
            if (ImGui::Selectable(("##" + std::to_string(row)).c_str(), false,
                                  ImGuiSelectableFlags_SpanAllColumns))
                table.choose(row - 1);
            if (ImGui::IsItemVisible())
                name_place(cells[row][0],
                           (to_glm(ImGui::GetItemRectMin()) + to_glm(ImGui::GetItemRectMax())) / 2.0F);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

} // namespace updraft::ui
