// The rows that are mostly only read.
#include "core/geometry.hpp"
#include "ui/views.hpp"

namespace updraft::ui {

void draw_row(const screens::Readout& row) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()});
    const Rect rect = last_item_rect();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    place_text(canvas, rect.low, {0, 0},
               shortened(row.label, rect.size().x - text_width(row.value) - scaled(4)), row.label_ink);
    place_text(canvas, rect.at(1, 0) - scaled({72, 0}), {1, 0}, row.earlier, muted_colour);
    place_text(canvas, rect.at(1, 0), {1, 0}, row.value, row.value_ink);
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

// The arrow points the way that the air goes, and the dot is north.
void draw_dial(ImDrawList& canvas, const screens::WindDial& dial, const glm::vec2& middle) {
    const float radius = scaled(17);
    const auto point = [&](double angle_deg, double reach) {
        return to_imgui(middle + glm::vec2(direction_of(angle_deg) * (reach * radius)) * glm::vec2(1, -1));
    };
    canvas.AddCircleFilled(point(0, 0), radius, IM_COL32(255, 255, 255, 30), 28);
    canvas.AddCircleFilled(point(dial.north_deg, 1), scaled(2.5F), accent_colour, 10);
    if (const std::optional<double> toward_deg = dial.toward_deg) {
        canvas.AddLine(point(*toward_deg, -0.7), point(*toward_deg, 0.2), text_colour, scaled(2.5F));
        canvas.AddTriangleFilled(point(*toward_deg, 0.8), point(*toward_deg + 75, 0.42),
                                 point(*toward_deg - 75, 0.42), text_colour);
    }
}

void draw_row(const screens::WindDial& dial) {
    ImGui::Dummy(to_imgui(scaled({40, 36})));
    draw_dial(*ImGui::GetWindowDrawList(), dial, last_item_rect().low + scaled(18));
    ImGui::SameLine();
    ImGui::BeginGroup();
    text(dial.speed, text_colour);
    text(dial.source, muted_colour);
    ImGui::EndGroup();
}

} // namespace updraft::ui
