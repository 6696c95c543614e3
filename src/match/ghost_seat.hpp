// A ghost's seat flies its throws again, to be watched. They have been ruled on already.
#pragma once

#include "match/seat.hpp"

#include <deque>

namespace updraft::match {

class GhostSeat final : public Seat {
public:
    // The throws that came before the match's present turn are not shown.
    GhostSeat(const Match& match, game::Stance& stance);

    // The ghost keeps one throw ahead of its opponent. Returns its turn, if that comes before the match's
    // own.
    std::optional<Turn> due_turn() const;
    void begin(const Turn& turn) override;
    std::optional<PlayedThrow> update(double frame_s, bool is_hurried) override;
    // Returns the ghost's rulings in a stage, up to the first throw that has yet to begin.
    std::vector<Ruling> rulings_begun(int stage) const;
    // Returns the ruling on the throw that was last begun.
    const Ruling& ruling() const { return shown_.ruling; }

private:
    struct Shot {
        Turn turn;
        Ruling ruling;
        Throw setup;
        std::ptrdiff_t earlier_shots = 0; // The count is for the turn's stage.
    };

    // Returns how far a shot lies behind the match's own turn. It is 0 for the shot that goes just before it.
    std::ptrdiff_t lag_of(const Shot& shot) const;

    std::deque<Shot> waiting_;
    Shot shown_;
    double aimed_for_s_ = 0;
};

} // namespace updraft::match
