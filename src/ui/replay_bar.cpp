#include "ui/replay_bar.hpp"

#include "physics/bodies/body_traits.hpp"
#include "scene/palette.hpp"
#include "ui/views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

namespace updraft::ui {
namespace {

// If the controls are in two rows, the timeline ends the first.
void clock_controls(const screens::ReplayBar& bar, bool in_two_rows) {
    using enum lab::OnReplay::Verb;
    if (ImGui::Button(bar.replay.is_playing ? "Pause###play" : "Play###play", {scaled(56), 0}))
        bar.send({Toggle});
    ImGui::PushButtonRepeat(true);
    for (const double steps : {-1.0, 1.0}) {
        ImGui::SameLine();
        if (ImGui::Button(steps < 0 ? "‹" : "›", {scaled(24), 0})) bar.send({Step, steps});
        help_on_hover(steps < 0 ? "One step back" : "One step on");
    }
    ImGui::PopButtonRepeat();

    ImGui::SameLine();
    ImGui::SetNextItemWidth(in_two_rows ? -1 : -scaled(display().is_touched ? 256 : 244));
    auto time_s = static_cast<float>(bar.replay.time_s);
    if (ImGui::SliderFloat("##time", &time_s, 0, static_cast<float>(bar.replay.duration_s()), "%.3f s",
                           ImGuiSliderFlags_NoInput))
        bar.send({Seek, time_s});

    static constexpr std::array speeds{1.0, 0.5, 0.25, 0.1, 0.02};
    const auto speed_name = [](double speed) { return fmt::format("{}×", speed); };
    std::vector<std::string> names(speeds.size());
    std::ranges::transform(speeds, names.begin(), speed_name);
    if (!in_two_rows) ImGui::SameLine();
    ImGui::SetNextItemWidth(scaled(78));
    if (const auto index = choice_box(speed_name(bar.replay.speed), names))
        bar.send({SetSpeed, speeds.at(*index)});
}

} // namespace

float ReplayView::draw(const screens::ReplayBar& bar, const glm::vec2& corner) {
    const float width = std::max(corner.x - scaled(12), scaled(260));
    ImGui::SetNextWindowPos({scaled(12), corner.y}, ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowSize({width, 0});
    ImGui::SetNextWindowBgAlpha(0.94F);
    ImGui::Begin("replay", nullptr, card_flags);
    bool shows_plots = shows_plots_.value_or(!display().is_compact() && !bar.replay.is_shared);
    if (shows_plots) {
        auto& plots = traits_of(*bar.replay.flight->setup.body).is_sphere ? ball_plots_ : plots_;
        const std::size_t count =
            std::clamp<std::size_t>(static_cast<std::size_t>(width / scaled(260)), 1, plots.size());
        for (std::size_t i = 0; i < count; ++i) {
            if (i > 0) ImGui::SameLine(0, scaled(12));
            plots.at(i).draw(bar, {(width - scaled(12)) / count - scaled(12), scaled(128)});
        }
    }
    clock_controls(bar, width < scaled(520));
    ImGui::SameLine();
    if (ImGui::Checkbox("Plots", &shows_plots)) shows_plots_ = shows_plots;
    ImGui::SameLine();
    draw_row(screens::Buttons{{{bar.replay.is_shared ? "Try it" : "Close",
                                [&] { bar.send({lab::OnReplay::Verb::Close}); }, bar.replay.is_shared}}});
    const float top = ImGui::GetWindowPos().y;
    ImGui::End();
    return top;
}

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
    std::vector<std::string> titles(plot_count);
    for (std::size_t plot = 0; plot < plot_count; ++plot) titles[plot] = plot_title(static_cast<Plot>(plot));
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
