#include "game/contest.hpp"

#include "core/geometry.hpp"
#include "game/aiming.hpp"
#include "sport/computer.hpp"
#include "sport/rules.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <optional>
#include <utility>

namespace updraft::game {

Contest::Contest(sport::Match match, Game& game, bool left_handed, JobSystem& jobs)
    : match_(std::move(match)), game_(game), left_handed_(left_handed),
      bag_(sport::bag_for(match_.def().sport)), own_bag_(game.bag()), own_air_(game.sandbox().wind().air()),
      planner_(jobs) {
    begin(match_.turn().value());
}

void Contest::leave() {
    game_.set_limits({});
    game_.set_bag(own_bag_);
    game_.set_air(own_air_);
    while (game_.phase() != Phase::Walk)
        game_.apply(game_.phase() == Phase::Flight ? Press::Next : Press::Back);
}

void Contest::change_hand(bool left_handed) {
    left_handed_ = left_handed;
    own_bag_.release().style = in_that_hand(own_bag_.release().style, left_handed);
}

void Contest::load(const Throw& setup) {
    const World& world = game_.world();
    const glm::dvec3 to_target_m(turn_.target_m - turn_.from_m,
                                 world.height_m(turn_.target_m) - world.height_m(turn_.from_m));
    game_.arrange(LoadThrow{setup, false, std::clamp(elevation_deg_of(to_target_m), -20.0, 20.0) * 0.7 + 1});
}

void Contest::begin(const sport::Turn& turn) {
    turn_ = turn;
    ruling_.reset();
    waited_s_ = 0;
    has_planned_ = false;
    Limits limits{.skill = match_.def().skill, .draw = match_.draw(), .may_throw = !is_computers_turn()};
    // On the runway it is the thrower's own business to stay behind the line.
    if (match_.def().sport != sport::Sport::Javelin) limits.lie_m = turn.from_m;
    for (const std::shared_ptr<const Body>& body : bag_) limits.body_ids.push_back(body->def().source);
    game_.set_limits(limits);

    // Every disc starts with a throw that suits the distance, so that trying another costs nothing.
    for (const std::shared_ptr<const Body>& body : bag_)
        load(last_meant_.contains(turn.player) ? last_meant_.at(turn.player)
                                               : sport::opening_throw(match_, turn, body, left_handed_));
    game_.arrange(SelectBody{limits.body_ids.at(sport::suitable_body(match_, turn))});

    if (is_computers_turn())
        planner_.queue([match = match_, turn, bag = bag_](JobSystem& jobs, const std::atomic<bool>& stop) {
            return sport::plan_throw(jobs, match, turn, bag, &stop);
        });
}

void Contest::rule(const ThrowEnded& flight) {
    ruling_ = sport::judge(match_, turn_, flight);
    match_.add(*ruling_);
    if (match_.def().sport != sport::Sport::Golf) last_meant_[turn_.player] = game_.settings();
    waited_s_ = 0;
}

void Contest::play_for_computer() {
    if (const std::optional<Throw> meant = planner_.poll()) {
        load(*meant);
        has_planned_ = true;
        waited_s_ = 0;
    }
    // Long enough for the others to see how it aims.
    if (!has_planned_ || waited_s_ < 1) return;
    while (game_.phase() != Phase::Flight) game_.arrange(Press::Next);
}

bool Contest::update(double frame_s) {
    waited_s_ += frame_s;
    if (!ruling_) {
        if (is_computers_turn() && game_.is_aiming()) play_for_computer();
        return true;
    }
    const std::optional<sport::Turn> next = match_.turn();
    const bool goes_on_alone = is_computers_turn() && waited_s_ > 2 && next && next->stage == turn_.stage;
    if (game_.phase() == Phase::Flight && !goes_on_alone) return true;
    if (next) begin(*next);
    return next.has_value();
}

} // namespace updraft::game
