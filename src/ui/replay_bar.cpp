#include "ui/replay_bar.hpp"

#include "physics/bodies/body_traits.hpp"
#include "ui/views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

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

} // namespace updraft::ui
