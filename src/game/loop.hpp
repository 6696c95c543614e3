// Turns frames of any length into fixed ticks.
#pragma once

#include "game/game.hpp"

#include <algorithm>

namespace updraft::game {

class Loop {
public:
    // After a stall the game falls behind the clock, instead of freezing while it catches up.
    static constexpr double longest_frame_s = 0.25;

    void advance(Game& game, double frame_s);
    // How far this frame lies between the last two ticks, from 0 to 1.
    double blend() const { return std::max(owed_ticks_, 0.0); }

private:
    double owed_ticks_ = 0;
};

} // namespace updraft::game
