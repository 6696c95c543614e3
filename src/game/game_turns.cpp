// The part of the game that only a match uses: turns, swings and run-ups.
#include "game/game.hpp"

#include <utility>

namespace updraft::game {

void Game::handle(const BeginTurn& turn) {
    put_putt_away();
    if (!set_aside_) set_aside_ = {bag_, sandbox_.wind().air()};
    bag_ = {};
    for (const PutBody& entry : turn.bag) bag_.put(entry);
    limits_ = turn.limits;
    released_.reset();
    last_throw_.reset();
    swing_.cancel();
    if (turn.clears_ground) sandbox_.clear_throws();
    if (phase_ != Phase::Aim) enter(Phase::Aim);
}

void Game::handle(const EndMatch& /*end*/) {
    if (!set_aside_) return;
    limits_.reset();
    released_.reset();
    last_throw_.reset();
    swing_.cancel();
    held_time_s_.reset();
    bag_ = std::move(set_aside_->bag);
    sandbox_.set_air(set_aside_->air);
    set_aside_.reset();
    while (phase_ != Phase::Walk) handle(phase_ == Phase::Flight ? Press::Next : Press::Back);
    sandbox_.clear_throws();
}

// The first press skips to the ruling, and the second goes on from it.
void Game::go_on_from_flight() {
    if (sandbox_.throws().back().flight.ended())
        enter(Phase::Walk);
    else
        finish_throws();
}

bool Game::takes_swing() const {
    return limits_ && limits_->controls == Controls::Swing && limits_->may_throw && is_aiming();
}

void Game::handle(const SwingInput& input) {
    // In Aim, the key only leads on to Power. A pull does that by itself.
    if (!takes_swing() || (phase_ == Phase::Aim && input.kind == SwingInput::Kind::KeyDown)) return;
    const std::optional<Swing> swing = swing_.read(input, swing_mark_s());
    if (swing) {
        release_swing(*swing);
        return;
    }
    if (swing_.is_under_way() && phase_ == Phase::Aim) enter(Phase::Power);
    follow_run_up();
}

void Game::follow_run_up() {
    if (!limits_->run_up) return;
    player_.place_m =
        limits_->run_up->place_m(swing_.is_under_way() ? RunUp::share_at(swing_.elapsed_s()) : 0);
    previous_player_.place_m = player_.place_m;
}

void Game::release_swing(Swing swing) {
    if (limits_->run_up) {
        swing.run_share = RunUp::share_at(swing_.elapsed_s());
        previous_player_.place_m = player_.place_m = limits_->run_up->place_m(swing.run_share);
    }
    release(swing);
}

} // namespace updraft::game
