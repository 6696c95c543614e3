#include "game/loop.hpp"

#include <algorithm>

namespace updraft::game {

void Loop::advance(Game& game, double frame_s) {
    // So that a frame of exactly n ticks never rounds down to n - 1.
    constexpr double rounding = 1e-6;
    owed_ticks_ += std::clamp(frame_s, 0.0, longest_frame_s) * tick_rate_hz;
    while (owed_ticks_ >= 1 - rounding) {

        game.tick();
        owed_ticks_ -= 1;
    }
}

} // namespace updraft::game
