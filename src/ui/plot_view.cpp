#include "ui/plot_view.hpp"

#include "scene/palette.hpp"
#include "ui/chart_view.hpp"
#include "ui/views.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace updraft::ui {

void PlotView::refresh(const screens::ReplayBar& bar) {
    std::vector<NamedFlight> flights;
    ids_.clear();
    for (const auto& [id, flight] : bar.others) {
        flights.push_back({"", flight});
        ids_.push_back(id);
    }
    flights.push_back({"", bar.replay.flight});
    ids_.push_back(bar.replay.id);
    if (made_from_ == std::tie(plot_, flights, bar.units)) return;
    chart_ = flight_chart(plot_, flights, bar.units);
    made_from_ = {plot_, std::move(flights), bar.units};
}

void PlotView::draw(const screens::ReplayBar& bar, const glm::vec2& size) {
    ImGui::PushID(this);
    ImGui::BeginGroup();
    std::vector<std::string> titles;
    for (std::size_t plot = 0; plot < plot_count; ++plot)
        titles.emplace_back(plot_title(static_cast<Plot>(plot)));
    ImGui::SetNextItemWidth(size.x);
    if (const auto index = choice_box(std::string(plot_title(plot_)), titles))
        plot_ = static_cast<Plot>(*index);
    refresh(bar);

    const glm::vec2 area = size - glm::vec2(scaled(38), scaled(28));
    const auto [across, upward] = axes_for(chart_, ids_.size() - 1, area);
    const PlotFrame frame{to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(scaled(32), 0), area, across,
                          upward};
    ImGui::InvisibleButton("plot", to_imgui(size));
    draw_axes(chart_, frame);
    ImGui::PushClipRect(to_imgui(frame.corner), to_imgui(frame.corner + area), true);
    for (std::size_t i = 0; i < ids_.size(); ++i)
        draw_series(chart_.series[i], frame, to_ink(scene::to_colour(series_colour(ids_[i]))),
                    scaled(ids_[i] == bar.replay.id ? 2.4F : 1.2F));
    ImGui::PopClipRect();

    const auto point_of = [&](const FlightSample& sample) {
        return frame.point(plot_point(plot_, *bar.replay.flight, sample, bar.units));
    };
    const glm::vec2 cursor = point_of(bar.replay.sample());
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
        bar.send({lab::OnReplay::Verb::Seek,
                  std::ranges::min_element(bar.replay.flight->samples, {}, gap)->time_s});
    }
    ImGui::EndGroup();
    ImGui::PopID();
}

} // namespace updraft::ui
