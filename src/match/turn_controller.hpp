// A match as it is played: it gives each turn to a seat, flies the throw that comes back, and rules on it.
#pragma once

#include "match/adviser.hpp"
#include "match/computer_seat.hpp"
#include "match/ghost_seat.hpp"
#include "match/person_seat.hpp"
#include "match/review.hpp"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace updraft::match {

class TurnController {
public:
    static constexpr double flyover_s = 4.5;

    // The match must have a turn left. It is played in the sandbox of `stance`, which must hold no
    // throws, and `on_release` is called as each throw leaves the hand.
    TurnController(Match match, game::Stance stance, const game::Settings& settings, JobSystem& jobs,
                   std::function<void(const PlayedThrow&)> on_release);
    TurnController(const TurnController&) = delete;
    TurnController& operator=(const TurnController&) = delete;

    // Passes the player's input to the seat whose turn it is, or uses it to skip and to go on.
    void take(const SeatInput& input);
    void tick(const game::HeldControls& controls);
    void update(double frame_s);
    void rule(const game::ThrowEnded& flight);
    void add_rival(std::vector<int> throws) { match_.add_rival(std::move(throws)); }
    // The advice comes in a later update, into the person's hand. Returns false if they have none left.
    bool ask_caddie();
    // Shows the hole from the air, as before its first throw.
    void fly_over();
    void end_flyover() { flyover_.reset(); }

    // Returns whether the player has seen the final result and gone on.
    bool is_over() const { return is_over_; }
    const Match& match() const { return match_; }
    game::Stance& stance() { return stance_; }
    const game::Stance& stance() const { return stance_; }
    // A turn lasts until the player goes on from its ruling. The next three are empty until it has them.
    const Turn& turn() const { return turn_; }
    const std::optional<PlayedThrow>& played() const { return played_; }
    const std::optional<Ruling>& ruling() const { return ruling_; }
    // Returns the turn that follows a ruling, which may be a ghost's. There is none at the end of the match.
    std::optional<Turn> next_turn() const;
    // Only a person's throw is reviewed.
    const std::optional<Review>& review() const { return review_; }
    const Hole* hole() const { return match_.mode().hole(match_.course(), turn_.stage); }
    const ThrowingLine* foul_line() const { return match_.mode().foul_line(match_.course()); }
    // Returns the seat whose turn it is, or null if that is no person's.
    const PersonSeat* person() const { return dynamic_cast<const PersonSeat*>(&seat()); }
    const GhostSeat* ghost() const { return dynamic_cast<const GhostSeat*>(&seat()); }
    // Returns what may be marked of a ghost's throws in this stage. A flight that is still to be seen is left
    // out.
    std::vector<Ruling> ghost_marks() const;
    bool is_planning() const;
    bool may_ask_caddie() const;
    bool is_caddie_thinking() const { return adviser_.is_thinking(); }
    const std::optional<Throw>& advice() const { return advice_; }
    // After a disc has gone out, a person may choose between the relief and their last lie (PDGA rule
    // 806.02). `Press::GoToLanding` then changes from one to the other.
    bool has_choice_of_lie() const { return other_lie_m_ && !played_; }
    bool is_on_last_lie() const { return turn_.from_m != match_.turn().value().from_m; }
    // Returns how far the flyover has got, from 0 to 1.
    std::optional<double> flyover() const { return flyover_; }

private:
    Seat& seat() const { return *seats_.at(turn_.player); }
    void begin(const Turn& turn, bool is_new_stage);
    std::optional<glm::dvec2> last_lie_m() const;
    void fly(const std::optional<PlayedThrow>& played);
    void go_on();

    Match match_;
    game::Stance stance_;
    const game::Settings& settings_;
    Adviser adviser_;
    std::optional<Throw> advice_;
    std::function<void(const PlayedThrow&)> on_release_;
    std::vector<std::unique_ptr<Seat>> seats_;
    Turn turn_;
    std::optional<glm::dvec2> other_lie_m_;
    std::map<int, glm::dvec2> thrown_from_m_; // Each player last threw from here.
    std::optional<PlayedThrow> played_;
    std::optional<Ruling> ruling_;
    std::optional<Review> review_;
    std::optional<double> flyover_;
    double since_ruling_s_ = 0;
    bool is_skipping_ = false; // The computer is hurried until it is a person's turn.
    bool is_over_ = false;
};

} // namespace updraft::match
