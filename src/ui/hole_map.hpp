// A small map of the hole being played, with its tee at the bottom. It zooms in for a throw from near the
// basket.
#pragma once

#include "ui/context.hpp"
#include "ui/ground_map.hpp"

namespace updraft::ui {

class HoleMap {
public:
    void draw(const Context& context, const match::TurnController& turns);

private:
    GroundMap ground_;
};

} // namespace updraft::ui
