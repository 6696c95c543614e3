#include "ui/plot_view.hpp"

#include "scene/palette.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace updraft::ui {
namespace {

// Where a chart's values lie on the screen.
struct PlotFrame {
    glm::vec2 corner;
    glm::vec2 size;
    Axis across;
    Axis upward;

    glm::vec2 point(const glm::dvec2& value) const {
        return corner + size * glm::vec2(across.share(value.x), 1 - upward.share(value.y));
    }
};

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
    for (const double tick : frame.upward.ticks()) {
        const glm::vec2 edge = frame.point({frame.across.low, tick});
        rule(edge, {frame.size.x, 1}, tick);
        small_text(edge - glm::vec2(scaled(3), 0), {1, 0.5F}, fmt::format("{:.4g}", tick));
    }
    const glm::vec2 below = frame.corner + glm::vec2(0, frame.size.y + scaled(14));
    small_text(below - glm::vec2(scaled(30), 0), {0, 0}, "↑ " + chart.y_label);
    small_text(below + glm::vec2(frame.size.x, 0), {1, 0}, chart.x_label + " →");
}

void draw_series(const Series& series, const PlotFrame& frame, ImU32 colour, float thickness) {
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

} // namespace

void PlotView::refresh(const Context& context, const lab::Replay& replay) {
    std::vector<NamedFlight> flights;
    ids_.clear();
    for (const lab::KeptThrow& kept : context.lab.logbook.throws()) {
        if (!kept.is_shown || kept.id == replay.id) continue;
        flights.push_back({"", kept.flight});
        ids_.push_back(kept.id);
    }
    flights.push_back({"", replay.flight});
    ids_.push_back(replay.id);
    if (made_from_ == std::tie(plot_, flights, context.settings.units)) return;
    chart_ = flight_chart(plot_, flights, context.settings.units);
    made_from_ = {plot_, std::move(flights), context.settings.units};
}

void PlotView::draw(const Context& context, const lab::Replay& replay, const glm::vec2& size) {
    ImGui::PushID(this);
    ImGui::BeginGroup();
    std::vector<std::string> titles;
    for (std::size_t plot = 0; plot < plot_count; ++plot)
        titles.emplace_back(plot_title(static_cast<Plot>(plot)));
    ImGui::SetNextItemWidth(size.x);
    if (const auto index = choice_box(std::string(plot_title(plot_)), titles))
        plot_ = static_cast<Plot>(*index);
    refresh(context, replay);

    const glm::vec2 area = size - glm::vec2(scaled(38), scaled(28));
    const auto [across, upward] = axes_for(chart_, ids_.size() - 1, area);
    const PlotFrame frame{to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(scaled(32), 0), area, across,
                          upward};
    ImGui::InvisibleButton("plot", to_imgui(size));
    draw_axes(chart_, frame);
    ImGui::PushClipRect(to_imgui(frame.corner), to_imgui(frame.corner + area), true);
    for (std::size_t i = 0; i < ids_.size(); ++i)
        draw_series(chart_.series[i], frame, to_ink(scene::to_colour(series_colour(ids_[i]))),
                    scaled(ids_[i] == replay.id ? 2.4F : 1.2F));
    ImGui::PopClipRect();

    const auto point_of = [&](const FlightSample& sample) {
        return frame.point(plot_point(plot_, *replay.flight, sample, context.settings.units));
    };
    const glm::vec2 cursor = point_of(replay.sample());
    const glm::vec2 inside = glm::clamp(cursor, frame.corner, frame.corner + area);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddLine({inside.x, frame.corner.y}, {inside.x, frame.corner.y + area.y},
                   IM_COL32(255, 255, 255, 130));
    if (inside == cursor) canvas.AddCircleFilled(to_imgui(cursor), scaled(4), text_colour);

    if (ImGui::IsItemActive() && !is_coefficient(plot_)) {
        const glm::vec2 mouse = to_glm(ImGui::GetMousePos());
        const auto gap = [&](const FlightSample& sample) {
            return glm::length((point_of(sample) - mouse) * glm::vec2(1, is_over_time(plot_) ? 0 : 1));
        };
        context.send(lab::OnReplay{lab::OnReplay::Verb::Seek,
                                   std::ranges::min_element(replay.flight->samples, {}, gap)->time_s});
    }
    ImGui::EndGroup();
    ImGui::PopID();
}

} // namespace updraft::ui
