// What is on screen during a match: the turn, the map and each ruling.
#pragma once

#include "ui/hole_map.hpp"

namespace updraft::ui {

class MatchCards {
public:
    // `top` is where the status card ends.
    void draw(const Context& context, const match::TurnController& turns, float top);

private:
    HoleMap map_;
};

} // namespace updraft::ui
