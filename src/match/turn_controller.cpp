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
    if (match_.mode().traits.uses_own_bag)
        for (const BagDisc& disc : settings.bag_in_use())
            if (disc.body) own_bodies_.push_back(disc.body);
    if (own_bodies_.empty()) own_bodies_ = bodies_;
    begin(match_.turn().value());
}

void TurnController::load(Throw setup) {
    setup.from_m = limits().lie_m.value_or(setup.from_m);
    setup.time_s = turn_.gust_time_s();
    const World& world = game_.world();
    const glm::dvec3 to_target_m(turn_.target_m - turn_.from_m,
                                 world.height_m(turn_.target_m) - world.height_m(turn_.from_m));
    send_(game::LoadThrow{setup, std::clamp(elevation_deg_of(to_target_m), -20.0, 20.0) * 0.7 + 1});
}

// `turned_deg` is how far the player had turned from the last suggestion, which is their allowance for the
// wind.
void TurnController::suggest(const std::shared_ptr<const Body>& body, double turned_deg) {
    suggested_ =
        default_throw(match_, turn_, body, settings_.left_handed && !is_computers_turn(), match_.air());
    suggested_.release = match_.mode().opening_release(match_, suggested_.release);
    Throw setup = suggested_;
    setup.release.heading_deg += turned_deg;
    load(last_meant_.contains(turn_.player) ? last_meant_.at(turn_.player) : setup);
}

game::Limits TurnController::limits() const {
    game::Limits limits{.skill = match_.skill_of(turn_.player),
                        .controls = is_computers_turn() ? game::Controls::Assisted : match_.def().controls,
                        .draw = match_.draw(),
                        .may_throw = !is_computers_turn()};
    // With no run-up, it is the thrower's own business to stay behind the line.
    if (foul_line() == nullptr)
        limits.lie_m = turn_.from_m;
    else if (limits.controls == game::Controls::Swing)
        limits.lie_m = limits.run_up.emplace(game::RunUp{*foul_line()}).place_m(0);
    return limits;
}

void TurnController::begin(const Turn& turn) {
    const bool is_new_stage = !has_begun_ || turn.stage != turn_.stage;
    turn_ = turn;
    is_skipping_ = is_skipping_ && is_computers_turn() && !is_new_stage;
    if (is_new_stage && turn.throws_so_far == 0 && hole() != nullptr) flyover_ = 0;
    ruling_.reset();
    review_.reset();
    waited_s_ = 0;
    has_planned_ = false;
    game::BeginTurn start{.limits = limits(),

                          .clears_ground =
                              !std::exchange(has_begun_, true) || !match_.mode().traits.repeats_last_throw};
    const Bodies& bag = is_computers_turn() ? bodies_ : own_bodies_;
    for (const std::shared_ptr<const Body>& body : bag) {
        // A bag may hold two of a kind.
        const bool is_taken = std::ranges::count(start.bag, body->def().source, &game::PutBody::id) > 0;
        start.bag.push_back({is_taken ? game::own_disc_id(start.bag.size()) : body->def().source, body});
    }
    send_(start);
    suggest(bag.at(match_.mode().suitable_body(match_, turn, bag)), 0);

    if (is_computers_turn())
        planner_.queue(
            [match = match_, turn, bodies = bodies_](JobSystem& jobs, const std::atomic<bool>& stop) {
                return plan_throw(jobs, match, turn, bodies, &stop);
            });
}

void TurnController::fly_over() {
    if (hole() != nullptr && game_.phase() != game::Phase::Flight) flyover_ = 0;
}

bool TurnController::offer(const game::Command& command) {
    const auto* hold = std::get_if<game::Hold>(&command);
    const auto* swing = std::get_if<game::SwingInput>(&command);
    if ((hold == nullptr || hold->down) && (swing == nullptr || swing->kind == game::SwingInput::Kind::Grip))
        flyover_.reset();
    const auto* press = std::get_if<game::Press>(&command);
    if (!press || *press != game::Press::Next || !is_computers_turn()) return false;
    is_skipping_ = true;
    return game_.phase() != game::Phase::Flight;
}

void TurnController::rule(const game::ThrowEnded& flight) {
    ruling_ = match_.mode().judge(match_, turn_, flight);
    if (!is_computers_turn()) review_ = review_of(match_, turn_, game_.released().value(), flight);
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
    // Long enough for the others to see how it aims, and then how it winds up.
    if (flyover_) waited_s_ = 0;
    if (!has_planned_ || (waited_s_ < 0.8 && !is_skipping_)) return;
    if (game_.phase() == game::Phase::Aim) send_(game::Press::Next);
    if (waited_s_ < 1.4 && !is_skipping_) return;
    has_planned_ = false;
    send_(game::Press::Next);
    if (is_skipping_) send_(game::Press::Next);
}

bool TurnController::update(double frame_s) {
    waited_s_ += frame_s;
    if (flyover_ && (*flyover_ += frame_s / flyover_s) >= 1) flyover_.reset();
    if (!ruling_) {
        if (!game_.is_aiming()) return true;
        if (is_computers_turn())
            play_for_computer();
        else if (game_.in_hand().body != suggested_.body)
            suggest(game_.in_hand().body, game_.player().heading_deg - suggested_.release.heading_deg);
        return true;
    }
    const std::optional<Turn> next = match_.turn();
    const bool goes_on_alone =
        is_computers_turn() && waited_s_ > (is_skipping_ ? 0.7 : 2) && next && next->stage == turn_.stage;
    if (game_.phase() == game::Phase::Flight && !goes_on_alone) return true;
    if (next) begin(*next);
    return next.has_value();
}

} // namespace updraft::match
