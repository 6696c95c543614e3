// What is on screen during a match: the turn, the map and each ruling.
#pragma once

#include "ui/hole_map.hpp"

namespace updraft::ui {

class MatchCards {
public:
    // `corner` is the top left of the turn's card.
    void draw(const Context& context, const match::TurnController& turns, const glm::vec2& corner);
    // It is part of the card, unless the window is compact.
    void draw_map(const Context& context, const match::TurnController& turns);

private:
    HoleMap map_;
};

} // namespace updraft::ui
