// The game as it stands between two ticks.
#pragma once

#include "game/game.hpp"
#include "game/preview.hpp"

namespace updraft::scene {

struct Moment {
    const game::Game& game;
    double blend; // From the tick before the last (0) to the last (1).
    const std::optional<game::Preview>& preview;

    game::Player player() const { return game.player(blend); }
    bool is_aiming() const { return game.phase() == game::Phase::Aim || game.phase() == game::Phase::Power; }
    // The next throw, from where the player is drawn.
    Throw held_throw() const;
    BodyState state_of(const game::Thrown& thrown) const;
};

} // namespace updraft::scene
