#include "match/turn_controller.hpp"

#include "core/geometry.hpp"
#include "match/computer.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <optional>
#include <utility>

namespace updraft::match {

TurnController::TurnController(Match match, const game::Game& game, game::Send send,
                               const game::Settings& settings, JobSystem& jobs)
    : match_(std::move(match)), game_(game), send_(std::move(send)), settings_(settings),
      bodies_(bodies_for(match_.mode())), planner_(jobs) {
    begin(match_.turn().value());
}

void TurnController::load(const Throw& setup) {
    const World& world = game_.world();
    const glm::dvec3 to_target_m(turn_.target_m - turn_.from_m,
                                 world.height_m(turn_.target_m) - world.height_m(turn_.from_m));
    send_(game::LoadThrow{setup, false, std::clamp(elevation_deg_of(to_target_m), -20.0, 20.0) * 0.7 + 1});
}

Throw TurnController::opening_throw(const std::shared_ptr<const Body>& body) const {
    Throw setup = default_throw(match_, turn_, body, settings_.left_handed);
    setup.release = match_.mode().opening_release(match_, setup.release);
    return setup;
}

void TurnController::begin(const Turn& turn) {
    turn_ = turn;
    ruling_.reset();
    waited_s_ = 0;
    has_planned_ = false;
    game::Limits limits{
        .skill = match_.def().skill, .draw = match_.draw(), .may_throw = !is_computers_turn()};
    // On the runway it is the thrower's own business to stay behind the line.
    if (foul_line() == nullptr) limits.lie_m = turn.from_m;
    for (const std::shared_ptr<const Body>& body : bodies_) limits.body_ids.push_back(body->def().source);
    send_(game::BeginTurn{limits});

    // Every disc starts with a throw that suits the distance, so that trying another costs nothing.
    for (const std::shared_ptr<const Body>& body : bodies_)
        load(last_meant_.contains(turn.player) ? last_meant_.at(turn.player) : opening_throw(body));
    send_(game::SelectBody{limits.body_ids.at(match_.mode().suitable_body(match_, turn))});

    if (is_computers_turn())
        planner_.queue(
            [match = match_, turn, bodies = bodies_](JobSystem& jobs, const std::atomic<bool>& stop) {
                return plan_throw(jobs, match, turn, bodies, &stop);
            });
}

void TurnController::rule(const game::ThrowEnded& flight) {
    ruling_ = match_.mode().judge(match_, turn_, flight);
    match_.add(*ruling_);
    if (match_.mode().traits.repeats_last_throw) last_meant_[turn_.player] = game_.settings();
    waited_s_ = 0;
}

void TurnController::play_for_computer() {
    if (const std::optional<Throw> meant = planner_.poll()) {
        load(*meant);
        has_planned_ = true;
        waited_s_ = 0;
    }
    // Long enough for the others to see how it aims.
    if (!has_planned_ || waited_s_ < 1) return;
    if (game_.phase() == game::Phase::Aim) send_(game::Press::Next);
    send_(game::Press::Next);
}

bool TurnController::update(double frame_s) {
    waited_s_ += frame_s;
    if (!ruling_) {
        if (is_computers_turn() && game_.is_aiming()) play_for_computer();
        return true;
    }
    const std::optional<Turn> next = match_.turn();
    const bool goes_on_alone = is_computers_turn() && waited_s_ > 2 && next && next->stage == turn_.stage;
    if (game_.phase() == game::Phase::Flight && !goes_on_alone) return true;
    if (next) begin(*next);
    return next.has_value();
}

} // namespace updraft::match
