// What is on screen during a match: the turn, the map and each ruling.
#pragma once

#include "ui/hole_map.hpp"

namespace updraft::ui {

// From its top left. Returns its bottom edge.
float ruling_card(const Context& context, const match::TurnController& turns, const glm::vec2& corner,
                  float width);

class MatchCards {
public:
    // The turn's card, from its top left. Returns its bottom edge.
    float draw(const Context& context, const match::TurnController& turns, const glm::vec2& corner);
    static bool has_room_for_map();
    // It is part of the card where there is room.
    void draw_map(const Context& context, const match::TurnController& turns);

private:
    HoleMap map_;
};

} // namespace updraft::ui
