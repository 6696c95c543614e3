#include "game/game.hpp"

#include "game/aiming.hpp"
#include "game/arm.hpp"
#include "game/putt.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace updraft::game {

Game::Game(std::shared_ptr<const World> world, const Air& air, const std::vector<PutBody>& bag,
           JobSystem& jobs)
    : sandbox_(std::move(world), air, jobs) {
    for (const PutBody& entry : bag) handle(entry);
    teleport(player_at_start(this->world()));
}

void Game::apply(const Command& command) {
    std::visit([this](const auto& each) { this->handle(each); }, command);
}

void Game::steer() {
    Release release = settings().release;
    // A putt needs a finer touch.
    const double pace = putt_basket_m() ? 0.25 : 1;
    switch (phase_) {
    case Phase::Walk:
        player_.walk(controls_, world());
        break;
    case Phase::Aim:
        steer_aim(controls_, pace, *in_hand().body, release);
        player_.heading_deg = release.heading_deg;
        break;
    case Phase::Power:
        steer_power(controls_, pace, *in_hand().body, release);
        if (limits_ || before_putt_)
            keep_spin_with_speed(*in_hand().body, in_hand().release.speed_mps, release);
        break;
    case Phase::Flight:
        break;
    }
    if (limits_) {
        player_.floating_m = 0;
        release = within_reach(release, *in_hand().body, limits_->skill);
    }
    bag_.release() = release;
}

// Only after steering, so that a throw which was loaded or typed keeps every digit.
void Game::tidy_up() {
    if (!std::exchange(has_steered_, false) || limits_) return;
    bag_.release() = tidied(bag_.release());
    player_ = {{tidied(player_.place_m.x), tidied(player_.place_m.y)},
               tidied(player_.floating_m),
               tidied(player_.heading_deg),
               player_.pitch_deg};
}

void Game::tick() {
    if (controls_.holds_any())
        has_steered_ = true;
    else
        tidy_up();
    previous_player_ = player_;
    if (!limits_ || limits_->may_throw) steer();
    controls_.end_tick();
    pull_cloth();
    sandbox_.tick(player_.place_m);
    collect_results();
}

void Game::finish_throws() {
    sandbox_.finish_throws();
    collect_results();
}

void Game::collect_results() {
    for (const Noise& noise : sandbox_.take_noises()) events_.emplace_back(noise);
    for (ThrowEnded& ended : sandbox_.take_ended()) events_.emplace_back(std::move(ended));
}

std::vector<Event> Game::take_events() { return std::exchange(events_, {}); }

Player Game::player(double blend) const { return between(previous_player_, player_, blend); }

glm::dvec3 Game::wind_here_mps() const {
    const glm::dvec3 head_m = player_.feet_m(world()) + glm::dvec3(0, 0, 2);
    return sandbox_.wind().velocity_mps(head_m, 2 + player_.floating_m,
                                        held_time_s_.value_or(sandbox_.time_s()));
}

Throw Game::settings() const {
    Throw setup{.body = in_hand().body,
                .release = in_hand().release,
                .air = sandbox_.wind().air(),
                .surroundings = sandbox_.world(),
                .from_m = player_.place_m,
                .time_s = held_time_s_.value_or(tidied(sandbox_.time_s())),
                .rate_hz = tick_rate_hz};
    setup.release.heading_deg = player_.heading_deg;
    return setup;
}

Throw Game::next_throw() const {
    Throw setup = settings();
    double& height_m = setup.release.height_m;
    // A wader's hand is nearer to the water, but stays above it.
    const double lowest_m = std::min(height_m, 0.2);
    height_m = std::clamp(height_m + (player_.floating_m - player_.wading_m(world())), lowest_m,
                          parameter("height").range.max);
    return setup;
}

void Game::handle(const Hold& hold) { controls_.apply(hold); }

void Game::handle(Press press) {
    if (limits_ && phase_ == Phase::Flight && (press == Press::Next || press == Press::GoToLanding)) {
        go_on_from_flight();
        return;
    }
    switch (press) {
    case Press::Next:
        go_on();
        break;
    case Press::Back:
        go_back();
        break;
    case Press::Again:
        throw_again();
        break;
    case Press::GoToLanding:
        go_to_landing();
        break;
    case Press::TakeHold:
        if (cloth_hold_)
            let_go_of_cloth();
        else
            cloth_hold_ = cloth_to_hold();
        break;
    case Press::NextCamera:
        handle(static_cast<CameraMode>((static_cast<std::size_t>(camera_) + 1) % camera_names.size()));
        break;
    case Press::NextBody:
    case Press::PreviousBody:
        handle(SelectBody{bag_.id_after(press == Press::NextBody ? 1 : -1)});
        break;
    }
}

void Game::go_on() {
    if (phase_ == Phase::Walk) {
        enter(Phase::Aim);
        set_up_putt();
    } else if (phase_ != Phase::Power) {
        enter(phase_ == Phase::Aim ? Phase::Power : Phase::Walk);
    } else if (!takes_swing()) {
        release();
    }
}

void Game::go_back() {
    if (swing_.is_under_way())
        handle(SwingInput{SwingInput::Kind::Cancel});
    else if (phase_ != Phase::Walk)
        enter(static_cast<Phase>(static_cast<int>(phase_) - 1));
}

void Game::handle(CameraMode camera) {
    camera_ = camera;
    events_.emplace_back(camera_);
}

void Game::handle(const Look& look) {
    has_steered_ = true;
    if (phase_ == Phase::Flight) {
        glance_ = glanced(glance_, look);
    } else if (is_aiming()) {
        player_.look({look.right_deg, 0});
        nudge(bag_.release().launch_deg, look.up_deg, "launch", *in_hand().body);
    } else {
        player_.look(look);
    }
}

void Game::handle(const NudgeSpeed& change) {
    if (!is_aiming()) return;
    has_steered_ = true;
    Release& release = bag_.release();
    const double before_mps = release.speed_mps;
    nudge(release.speed_mps, 0.25 * change.notches, "speed", *in_hand().body);
    keep_spin_with_speed(*in_hand().body, before_mps, release);
}

void Game::handle(const LoadThrow& load) {
    const Throw& setup = load.setup;
    has_steered_ = false;
    put_putt_away();
    bag_.take(setup.body);
    bag_.release() = setup.release;

    Player player{.place_m = setup.from_m,
                  .heading_deg = std::remainder(setup.release.heading_deg, 360.0),
                  .pitch_deg = load.view_pitch_deg};
    player.floating_m = floating_for_m(setup.release.height_m);
    bag_.release().height_m -= player.floating_m - player.wading_m(world());
    if (player.place_m == player_.place_m) {
        player.pitch_deg = player_.pitch_deg;
        previous_player_ = player_ = player;
    } else {
        teleport(player);
    }
    sandbox_.set_air(setup.air);
    if (!is_aiming()) enter(Phase::Aim);
    held_time_s_ = setup.time_s;
}

void Game::handle(const SelectBody& choice) {
    if (choice.id == in_hand().id) return;
    put_putt_away();
    bag_.select(choice.id);
    if (is_aiming()) set_up_putt();
}

void Game::handle(const SetParameter& change) {
    change.parameter->range.check(change.value, change.parameter->name);
    Throw setup = settings();
    change.parameter->field(setup) = change.value;
    // The height is that of the release above the ground, so a player who floats moves up or down to it.
    if (change.parameter == &parameter("height") && player_.floating_m > 0) {
        player_.floating_m = std::max(change.value - in_hand().release.height_m, 0.0);
        setup.release.height_m -= player_.floating_m;
    }
    bag_.release() = setup.release;
    player_.heading_deg = setup.release.heading_deg;
    sandbox_.set_air(setup.air);
}

void Game::handle(const SetStyle& change) { bag_.release().style = change.style; }

void Game::handle(const UseRelease& change) {
    const bool left = is_left_handed(in_hand().release.style);
    bag_.release() = change.release;
    handle(SetStyle{in_that_hand(change.release.style, left)});
}

void Game::handle(const PutOwnDiscs& own) { bag_.put(own); }

void Game::handle(const GoTo& move) {
    if (phase_ != Phase::Walk) enter(Phase::Walk);
    teleport(player_at(move.place_m, move.heading_deg, world()));
    has_steered_ = true;
}

void Game::handle(ClearSandbox /*clear*/) {
    if (phase_ != Phase::Walk) enter(Phase::Walk);
    sandbox_.clear_throws();
    collect_results();
    last_throw_.reset();
    while (!sandbox_.cloth_system().cloths().empty()) handle(RemoveCloth{0});
}

void Game::handle(const EnterWorld& change) {
    let_go_of_cloth();
    finish_throws();
    const WindModel model = sandbox_.cloth_system().wind_model();
    sandbox_ = std::move(*change.sandbox);
    handle(model);
    last_throw_.reset();
    put_putt_away();
    teleport(player_at_start(world()));
    if (phase_ != Phase::Walk) enter(Phase::Walk);
}

void Game::handle(const ReviseWorld& change) {
    let_go_of_cloth();
    if (phase_ != Phase::Walk) enter(Phase::Walk);
    sandbox_.revise(change.world);
    collect_results();
}

void Game::handle(const SetHand& change) {
    const auto change_hand = [&](Bag& bag) {
        bag.release().style = in_that_hand(bag.release().style, change.is_left);
    };
    // In the computer's turn, the body in hand is not the player's.
    if (!limits_ || limits_->may_throw) change_hand(bag_);
    if (set_aside_) change_hand(set_aside_->bag);
}

std::optional<glm::dvec3> Game::putt_basket_m() const {
    if (phase_ == Phase::Walk) return std::nullopt;
    if (is_aiming()) return basket_putted_at(next_throw(), sandbox_.baskets_m());
    return basket_putted_at(released_ ? released_->aimed : sandbox_.throws().back().flight.setup(),
                            sandbox_.baskets_m());
}

// In a match, the turn brings its own throw. The gusts are held, or the reticle would never stand still.
void Game::set_up_putt() {
    const std::optional<glm::dvec3> basket_m = basket_in_reach(next_throw(), sandbox_.baskets_m());
    if (limits_ || !basket_m) return;
    before_putt_ = in_hand();
    held_time_s_ = next_throw().time_s;
    bag_.release() = suggested_putt(next_throw(), *basket_m, parameter("speed").usual_max);
    player_.heading_deg = bag_.release().heading_deg;
}

void Game::put_putt_away() {
    if (!before_putt_) return;
    before_putt_->release.style =
        in_that_hand(before_putt_->release.style, is_left_handed(in_hand().release.style));
    bag_.set_release(before_putt_->id, before_putt_->release);
    before_putt_.reset();
}

void Game::enter(Phase phase) {
    phase_ = phase;
    glance_ = {};
    if (phase != Phase::Power) swing_.cancel();
    if (phase == Phase::Walk) put_putt_away();
    if (!is_aiming() && !(limits_ && limits_->may_throw)) held_time_s_.reset();
    if (is_aiming() && limits_ && limits_->lie_m && player_.place_m != *limits_->lie_m)
        teleport({*limits_->lie_m, 0, player_.heading_deg, player_.pitch_deg});
    events_.emplace_back(phase);
}

void Game::release(const std::optional<Swing>& swing) {
    tidy_up();
    Throw setup = next_throw();
    if (std::exchange(held_time_s_, std::nullopt)) sandbox_.set_time_s(setup.time_s);
    last_throw_ = {player_, in_hand().id, in_hand().release, setup.time_s, before_putt_.has_value()};
    if (limits_) {
        Throw aimed = setup;
        aimed.release = within_reach(setup.release, *setup.body, limits_->skill);
        if (limits_->run_up) aimed.from_m = limits_->run_up->place_m(1);
        setup.release = swing ? swung(aimed.release, *setup.body, limits_->skill, *swing)
                              : as_thrown(aimed.release, *setup.body, limits_->skill, limits_->draw);
        events_.emplace_back(released_.emplace(Released{aimed, setup, swing}));
        limits_->may_throw = false;
    }
    // A swing has already brought the arm through.
    sandbox_.launch(setup, swing ? 0 : pull_s);
    enter(Phase::Flight);
}

void Game::throw_again() {
    if (!last_throw_) return;
    // While the result is on screen, the overlay shows that throw, so any edits there are meant for it.
    if (phase_ != Phase::Flight) {
        put_putt_away();
        bag_.select(last_throw_->body_id);
        if (last_throw_->is_putt) before_putt_ = in_hand();
        bag_.release() = last_throw_->release;
    }
    teleport(phase_ == Phase::Flight ? player_ : last_throw_->player);
    // The gusts go back too, so that only what the player changed is different.
    held_time_s_ = last_throw_->time_s;
    has_steered_ = false;
    release();
}

void Game::go_to_landing() {
    if (sandbox_.throws().empty()) return;
    finish_throws();
    teleport(player_beside(sandbox_.throws().back().flight, player_.heading_deg, world()));
    has_steered_ = true;
    if (phase_ != Phase::Walk) enter(Phase::Walk);
}

void Game::teleport(const Player& player) {
    previous_player_ = player_ = player;
    ++teleports_;
}

} // namespace updraft::game
