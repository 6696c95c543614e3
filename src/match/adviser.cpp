#include "match/adviser.hpp"

#include "match/computer.hpp"

#include <utility>

namespace updraft::match {

Thrower advised_thrower(const Match& match, bool is_left_handed) {
    Thrower thrower = match.ability_of(0).thrower();
    thrower.is_left_handed = is_left_handed;
    thrower.wind_error_share = 0;
    return thrower;
}

void Adviser::ask(const Match& match, const Turn& turn, bool is_left_handed) {
    if (turn.is_putt()) {
        const std::shared_ptr<const Body>& putter =
            discs_.at(match.mode().suitable_body(match, turn, discs_));
        planner_.queue([=](JobSystem& /*jobs*/, const std::atomic<bool>& /*stop*/) {
            return default_throw(match, turn, putter, is_left_handed, match.air());
        });
        return;
    }
    if (std::exchange(is_left_handed_, is_left_handed) != is_left_handed || !computer_)
        computer_ = std::make_shared<Computer>(advised_thrower(match, is_left_handed), discs_);
    planner_.queue([match, turn, computer = computer_](JobSystem& jobs, const std::atomic<bool>& stop) {
        return computer->plan_throw(jobs, match, turn, {&stop});
    });
}

} // namespace updraft::match
