// A player's place in a match. In its turn a seat prepares a throw, and hands it over once it is played.
#pragma once

#include "game/settings.hpp"
#include "game/stance.hpp"
#include "match/mode.hpp"
#include "match/played_throw.hpp"
#include "match/swing_reader.hpp"

#include <optional>
#include <variant>

namespace updraft::match {

using SeatInput = std::variant<game::Command, SwingInput>;

class Seat {
public:
    // All seats share the match's one stance, and each uses it only in its own turn.
    Seat(const Match& match, game::Stance& stance, Bodies bodies)
        : match_(match), stance_(stance), bodies_(std::move(bodies)) {}
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;
    virtual ~Seat() = default;

    virtual void begin(const Turn& turn) = 0;
    // These three are called until the seat returns a throw.
    virtual std::optional<PlayedThrow> take(const SeatInput& /*input*/) { return std::nullopt; }
    // If `is_hurried`, no one wants to watch this seat aim.
    virtual std::optional<PlayedThrow> update(double /*frame_s*/, bool /*is_hurried*/) {
        return std::nullopt;
    }
    virtual void steer(const game::HeldControls& /*controls*/) {}

protected:
    const Match& match() const { return match_; }
    game::Stance& stance() const { return stance_; }
    const Bodies& bodies() const { return bodies_; }
    const Turn& turn() const { return turn_; }
    Ability ability() const { return match_.ability_of(turn_.player); }

    void take_turn(const Turn& turn, const Bodies& bodies);
    // Starts a turn with this seat's bodies in the bag, and returns the one that suits it.
    std::shared_ptr<const Body> deal(const Turn& turn);
    Throw opening_throw(const std::shared_ptr<const Body>& body, bool is_left_handed) const;
    // Puts a throw in the stance's hand, at the turn's moment in the gusts and with the target in view.
    void load(Throw setup) const;
    // Plays the stance's throw with a swing's errors, or else with the skill's random scatter.
    PlayedThrow play(const std::optional<game::Swing>& swing = {}) const;
    // A thrower whom no person steers takes long enough to be seen to aim. Returns whether the release is
    // due.
    bool has_wound_up(double aimed_for_s, bool is_hurried) const;

private:
    const Match& match_;
    game::Stance& stance_;
    Bodies bodies_;
    Turn turn_;
};

} // namespace updraft::match
