// One plot of the shown throws, with a cursor at the replay's moment.
#pragma once

#include "formats/flight_plots.hpp"
#include "screens/screen.hpp"

#include <tuple>
#include <vector>

namespace updraft::ui {

class PlotView {
public:
    explicit PlotView(Plot plot) : plot_(plot) {}

    // A click or a drag moves the replay to the nearest moment.
    void draw(const screens::ReplayBar& bar, const glm::vec2& size);

private:
    void refresh(const screens::ReplayBar& bar);

    Plot plot_;
    // The chart is kept until what it was made from changes.
    Chart chart_;
    std::tuple<Plot, std::vector<NamedFlight>, Units> made_from_;
    std::vector<int> ids_;
};

} // namespace updraft::ui
