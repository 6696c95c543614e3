// One plot of the shown throws, with a cursor at the replay's moment.
#pragma once

#include "formats/flight_plots.hpp"
#include "ui/context.hpp"

#include <vector>

namespace updraft::ui {

class PlotView {
public:
    explicit PlotView(Plot plot) : plot_(plot) {}

    // A click or a drag moves the replay to the nearest moment.
    void draw(const Context& context, const lab::Replay& replay, const glm::vec2& size);

private:
    void refresh(const Context& context, const lab::Replay& replay);

    Plot plot_;
    // The chart is kept until what it was made from changes.
    Chart chart_;
    std::tuple<Plot, std::vector<NamedFlight>, Units> made_from_;
    std::vector<int> ids_;
};

} // namespace updraft::ui
