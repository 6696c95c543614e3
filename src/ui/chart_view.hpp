// Charts, drawn in the current window.
#pragma once

#include "formats/chart.hpp"
#include "ui/theme.hpp"

namespace updraft::ui {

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

void draw_axes(const Chart& chart, const PlotFrame& frame);
void draw_series(const Series& series, const PlotFrame& frame, ImU32 colour, float thickness);

} // namespace updraft::ui
