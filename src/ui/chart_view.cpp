// Charts, drawn in the current window.

#include "scene/palette.hpp"
#include "ui/views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace updraft::ui {

void draw_axes(const Chart& chart, const PlotFrame& frame) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const auto rule = [&](const glm::vec2& from, const glm::vec2& span, double value) {
        canvas.AddRectFilled(to_imgui(glm::round(from)), to_imgui(glm::round(from + span)),
                             IM_COL32(255, 255, 255, value == 0 ? 90 : 26));
    };
    for (const double tick : frame.across.ticks()) {
        const glm::vec2 foot = frame.point({tick, frame.upward.low});
        rule({foot.x, frame.corner.y}, {1, frame.size.y}, tick);
        small_text(foot, {0.5F, 0}, fmt::format("{:.4g}", tick));
    }
    for (const double tick : chart.y_label.empty() ? std::vector<double>() : frame.upward.ticks()) {
        const glm::vec2 edge = frame.point({frame.across.low, tick});
        rule(edge, {frame.size.x, 1}, tick);
        small_text(edge - glm::vec2(scaled(3), 0), {1, 0.5F}, fmt::format("{:.4g}", tick));
    }
    // Under a narrow plot both captions do not fit, and the second runs on below the series' names.
    const std::string first = chart.y_label.empty() ? "" : "↑ " + chart.y_label;
    const std::string second = chart.x_label + " →";
    const glm::vec2 below = frame.corner + glm::vec2(-scaled(30), frame.size.y + scaled(14));
    const float both_width = text_width(first + "  " + second, Font::Small);
    small_text(below, {0, 0}, first);
    small_text(below + glm::vec2(std::max(scaled(30) + frame.size.x, both_width), 0), {1, 0}, second);
}

void draw_series(const Series& series, const PlotFrame& frame, ImU32 colour, float thickness) {
    if (series.is_dots) {
        for (const glm::dvec2& value : series.points)
            ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(frame.point(value)), 1.8F * thickness,
                                                        colour, 8);
        return;
    }
    std::vector<ImVec2> points;
    for (const glm::dvec2& value : series.points) {
        // Points closer than this cost triangles and show nothing.
        const glm::vec2 point = frame.point(value);
        if (points.empty() || glm::distance(point, to_glm(points.back())) > 3 ||
            &value == &series.points.back())
            points.push_back(to_imgui(point));
    }
    ImGui::GetWindowDrawList()->AddPolyline(points.data(), static_cast<int>(points.size()), colour, 0,
                                            thickness);
}

// The series' names stand in a column on the right, and make the chart taller if they need the room. A narrow
// chart has them below.
void draw_row(const screens::Graph& graph) {
    const Chart& chart = graph.chart;
    const float line = scaled(14);
    const float width = ImGui::GetContentRegionAvail().x;
    const bool has_names_below = width < scaled(400);
    const std::size_t names_beside = has_names_below ? 0 : label_count(chart);
    const float labels_width = names_beside == 0 ? scaled(8) : std::min(scaled(165), 0.36F * width);
    const glm::vec2 area(
        std::max(width - scaled(32) - labels_width, 1.0F),
        std::max(std::min(scaled(graph.height), 0.65F * width), line * static_cast<float>(names_beside)));
    const auto [across, upward] = axes_of(chart, area);
    const PlotFrame frame{to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(scaled(32), scaled(4)), area,
                          across, upward};
    ImGui::Dummy({width, area.y + scaled(34)});
    draw_axes(chart, frame);
    const auto ink_of = [&](std::size_t index) {
        return to_ink(scene::to_colour(chart.series[index].colour.value_or(series_colour(index))));
    };
    for (std::size_t index = 0; index < chart.series.size(); ++index)
        draw_series(chart.series[index], frame, ink_of(index),
                    scaled(2 * static_cast<float>(chart.series[index].weight)));

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const std::vector<ChartLabel> labels = labels_of(chart, upward, area.y, line);
    const glm::vec2 below = last_item_rect().at(0, 1) + scaled({6, 10});
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const Series& series = chart.series[labels[index].series];
        const ImU32 ink = ink_of(labels[index].series);
        const std::size_t row = index / 2;
        const glm::vec2 mark = has_names_below
                                   ? below + glm::vec2(index % 2, row) * glm::vec2(width / 2, line)
                                   : frame.corner + glm::vec2(area.x + scaled(12), labels[index].down);
        if (!series.is_dots && !has_names_below)
            canvas.AddLine(to_imgui(frame.point(series.points.back())), to_imgui(mark),
                           screens::with_opacity(ink, 90));
        // A number at the end of each line tells it from the others without its colour.
        const std::string number = has_names_below ? std::to_string(index + 1) + " " : "";
        if (!series.points.empty())
            small_text(frame.point(series.points.back()) + scaled({3, 0}), {0, 0.5F}, number, text_colour);
        canvas.AddCircleFilled(to_imgui(mark), scaled(3.5F), ink);
        small_text(mark + scaled({7, 0}), {0, 0.5F},
                   shortened(number + series.name, (has_names_below ? width / 2 : labels_width) - scaled(19),
                             Font::Small),
                   text_colour);
    }
    if (has_names_below && !labels.empty())
        ImGui::Dummy({width, line * std::ceil(static_cast<float>(labels.size()) / 2)});
}

} // namespace updraft::ui
