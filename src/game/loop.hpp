// Turns frames of any length into fixed ticks.
#pragma once

#include "game/held_controls.hpp"

#include <algorithm>

namespace updraft::game {

class Loop {
public:
    // After a stall the game falls behind the clock, instead of freezing while it catches up.
    static constexpr double longest_frame_s = 0.25;

    // Returns the number of ticks that are due after a frame of this length.
    int advance(double frame_s) {
        // The margin keeps a frame of exactly n ticks from rounding down to n - 1.
        constexpr double margin = 1e-6;
        owed_ticks_ += std::clamp(frame_s, 0.0, longest_frame_s) * tick_rate_hz;
        const int ticks = static_cast<int>(owed_ticks_ + margin);
        owed_ticks_ -= ticks;
        return ticks;
    }
    // Returns how far this frame lies between the last two ticks, from 0 to 1.
    double blend() const { return std::max(owed_ticks_, 0.0); }

private:
    double owed_ticks_ = 0;
};

} // namespace updraft::game
