// A match being played in the game: it hands out the turns, judges the throws and plays for the computer.
#pragma once

#include "core/background_task.hpp"
#include "game/game.hpp"
#include "game/settings.hpp"
#include "match/default_throws.hpp"
#include "match/review.hpp"

#include <map>
#include <optional>

namespace updraft::match {

class TurnController {
public:
    // No throw may be in the air. The controller changes the game only through `send`.
    TurnController(Match match, const game::Game& game, game::Send send, const game::Settings& settings,
                   JobSystem& jobs);

    static constexpr double flyover_s = 4.5;

    // Any of the player's commands ends a flyover, and a press skips the computer's throws. True if the game
    // should not get it.
    bool offer(const game::Command& command);
    // Shows the hole from the air, as before its first throw.
    void fly_over();
    void rule(const game::ThrowEnded& flight);
    // Call it every frame. Returns false when the player has seen the final result and gone on.
    bool update(double frame_s);

    const Match& match() const { return match_; }
    // The turn on screen, which lasts until the player goes on from its ruling.
    const Turn& turn() const { return turn_; }
    const std::optional<Ruling>& ruling() const { return ruling_; }
    // Of a person's throw, with its ruling.
    const std::optional<Review>& review() const { return review_; }
    // As in Mode, for the turn on screen.
    const Hole* hole() const { return match_.mode().hole(match_.course(), turn_.stage); }
    const ThrowingLine* foul_line() const { return match_.mode().foul_line(match_.course()); }
    bool is_computers_turn() const { return match_.is_computer(turn_.player); }

    // How far the flyover has got, from 0 to 1.
    std::optional<double> flyover() const { return flyover_; }
    bool is_planning() const { return planner_.is_busy(); }

private:
    void begin(const Turn& turn);
    game::Limits limits() const;
    void suggest(const std::shared_ptr<const Body>& body, double turned_deg);
    void load(Throw setup);
    void play_for_computer();

    Match match_;
    const game::Game& game_;
    game::Send send_;
    const game::Settings& settings_;
    Bodies bodies_;     // The computer's.
    Bodies own_bodies_; // The people's.
    Turn turn_;

    std::map<int, Throw> last_meant_; // By player, in a mode that repeats it.
    Throw suggested_;                 // For the body in hand.
    std::optional<Ruling> ruling_;
    std::optional<Review> review_;
    bool has_begun_ = false;
    double waited_s_ = 0; // Since the turn began, the computer chose, or the ruling came.
    bool has_planned_ = false;
    bool is_skipping_ = false; // Until it is a person's turn.
    std::optional<double> flyover_;
    BackgroundTask<Throw> planner_;
};

} // namespace updraft::match
