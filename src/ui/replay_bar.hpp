// The replay's clock and plots, along the bottom.
#pragma once

#include "ui/plot_view.hpp"

#include <array>
#include <optional>

namespace updraft::ui {

class ReplayView {
public:
    // The bar reaches from the left of the window to `corner`, its bottom right. Returns its top.
    float draw(const screens::ReplayBar& bar, const glm::vec2& corner);

private:
    std::array<PlotView, 3> plots_{PlotView(Plot::Above), PlotView(Plot::Bank), PlotView(Plot::PitchMoment)};
    std::array<PlotView, 3> ball_plots_{PlotView(Plot::Side), PlotView(Plot::Above), PlotView(Plot::Speed)};
    std::optional<bool> shows_plots_; // Until the player says, they are shown where there is room.
};

} // namespace updraft::ui
