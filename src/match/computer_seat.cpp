#include "match/computer_seat.hpp"

#include "match/computer.hpp"

#include <atomic>

namespace updraft::match {

ComputerSeat::ComputerSeat(const Match& match, game::Stance& stance, JobSystem& jobs)
    : Seat(match, stance, bodies_for(match.mode())), planner_(jobs) {}

void ComputerSeat::begin(const Turn& turn) {
    aimed_for_s_.reset();
    load(opening_throw(deal(turn), false));
    if (!computer_) computer_ = std::make_shared<Computer>(ability().thrower(), bodies());
    planner_.queue(
        [match = match(), turn, computer = computer_](JobSystem& jobs, const std::atomic<bool>& stop) {
            return computer->plan_throw(jobs, match, turn, {&stop});
        });
}

std::optional<PlayedThrow> ComputerSeat::update(double frame_s, bool is_hurried) {
    if (aimed_for_s_) *aimed_for_s_ += frame_s;
    if (const std::optional<Throw> meant = planner_.poll()) {
        load(*meant);
        aimed_for_s_ = 0;
    }
    return aimed_for_s_ && has_wound_up(*aimed_for_s_, is_hurried) ? std::optional(play()) : std::nullopt;
}

} // namespace updraft::match
