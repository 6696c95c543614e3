// A match being played in the game: it hands out the turns, judges the throws and plays for the computer.
#pragma once

#include "core/background_task.hpp"
#include "game/game.hpp"
#include "sport/default_throws.hpp"

#include <map>
#include <optional>

namespace updraft::game {

class Contest {
public:
    // No throw may be in the air.
    Contest(sport::Match match, Game& game, bool left_handed, JobSystem& jobs);

    void rule(const ThrowEnded& flight);
    // Call it every frame. Returns false when the player has seen the final result and gone on.
    bool update(double frame_s);
    // Gives the game back its own bag and air.
    void leave();
    void change_hand(bool left_handed);

    const sport::Match& match() const { return match_; }
    // The turn on screen, which lasts until the player goes on from its ruling.
    const sport::Turn& turn() const { return turn_; }
    const std::optional<sport::Ruling>& ruling() const { return ruling_; }
    bool is_computers_turn() const { return match_.is_computer(turn_.player); }

    bool is_planning() const { return planner_.is_busy(); }

private:
    void begin(const sport::Turn& turn);
    void load(const Throw& setup);
    void play_for_computer();

    sport::Match match_;
    Game& game_;
    bool left_handed_;
    sport::Bag bag_;
    Bag own_bag_;
    Air own_air_;

    sport::Turn turn_;

    std::map<int, Throw> last_meant_; // By player. A spear's turn starts from it.
    std::optional<sport::Ruling> ruling_;
    double waited_s_ = 0; // Since the turn began, the computer chose, or the ruling came.
    bool has_planned_ = false;
    BackgroundTask<Throw> planner_;
};

} // namespace updraft::game
