#include "match/turn_controller.hpp"

#include <algorithm>
#include <utility>

namespace updraft::match {

TurnController::TurnController(Match match, game::Stance stance, const game::Settings& settings,
                               JobSystem& jobs, std::function<void(const PlayedThrow&)> on_release)
    : match_(std::move(match)), stance_(std::move(stance)), settings_(settings),
      adviser_(peoples_bodies(match_, settings), jobs), on_release_(std::move(on_release)) {
    for (int player = 0; player < match_.def().throwers(); ++player)
        if (match_.is_computer(player))
            seats_.push_back(std::make_unique<ComputerSeat>(match_, stance_, jobs));
        else
            seats_.push_back(std::make_unique<PersonSeat>(match_, stance_, settings));
    if (match_.def().ghost) seats_.push_back(std::make_unique<GhostSeat>(match_, stance_));
    begin(next_turn().value(), true);
}

std::optional<Turn> TurnController::next_turn() const {
    const auto* last = dynamic_cast<const GhostSeat*>(seats_.back().get());
    const std::optional<Turn> ghosts = last != nullptr ? last->due_turn() : std::nullopt;
    return ghosts ? ghosts : match_.turn();
}

std::vector<Ruling> TurnController::ghost_marks() const {
    const auto* last = dynamic_cast<const GhostSeat*>(seats_.back().get());
    if (last == nullptr) return {};
    std::vector<Ruling> rulings = last->rulings_begun(turn_.stage);
    if (ghost() != nullptr && !ruling_)
        rulings.erase(std::ranges::find(rulings, last->ruling()), rulings.end());
    return rulings;
}

void TurnController::begin(const Turn& turn, bool is_new_stage) {
    turn_ = turn;
    is_skipping_ = is_skipping_ && person() == nullptr && !is_new_stage;
    // A challenge is quick to start, and to start again.
    if (is_new_stage && turn.throws_so_far == 0 && hole() != nullptr && !match_.def().challenge) flyover_ = 0;
    played_.reset();
    ruling_.reset();
    review_.reset();
    advice_.reset();
    if (!match_.mode().traits.repeats_last_throw) stance_.sandbox().clear_throws();
    other_lie_m_ = last_lie_m();
    seat().begin(turn);
    // Advice that was paid for before a reload is given again.
    if (may_ask_caddie() &&
        std::ranges::count(match_.asks(), Ask{turn.player, static_cast<int>(match_.rulings().size())}) > 0)
        ask_caddie();
}

// Returns the lie from which this person has just gone out, unless they are on it already.
std::optional<glm::dvec2> TurnController::last_lie_m() const {
    const Ruling* last = match_.last_ruling(turn_.player, turn_.stage);
    if (person() == nullptr || last == nullptr ||
        (last->call != Call::Water && last->call != Call::OutOfBounds))
        return std::nullopt;
    // A resumed match has only its rulings to go by.
    glm::dvec2 lie_m = hole()->tee_m();
    for (const Ruling& ruling : match_.rulings())
        if (&ruling < last && ruling.player == turn_.player && ruling.stage == turn_.stage)
            lie_m = ruling.place_m;
    if (thrown_from_m_.contains(turn_.player)) lie_m = thrown_from_m_.at(turn_.player);
    return glm::distance(lie_m, turn_.from_m) > 1 ? std::optional(lie_m) : std::nullopt;
}

void TurnController::go_on() {
    if (const std::optional<Turn> next = next_turn())
        begin(*next, next->stage != turn_.stage);
    else
        is_over_ = true;
}

void TurnController::fly_over() {
    if (hole() != nullptr && !played_) flyover_ = 0;
}

bool TurnController::is_planning() const {
    const auto* computer = dynamic_cast<const ComputerSeat*>(&seat());
    return computer != nullptr && computer->is_planning();
}

bool TurnController::may_ask_caddie() const {
    return match_.mode().traits.has_caddie && person() != nullptr && !played_ &&
           !person()->swing().is_under_way();
}

bool TurnController::ask_caddie() {
    if (!match_.ask_caddie(turn_.player)) return false;
    end_flyover();
    if (!adviser_.is_thinking()) adviser_.ask(match_, turn_, settings_.left_handed);
    return true;
}

void TurnController::take(const SeatInput& input) {
    const auto* command = std::get_if<game::Command>(&input);
    const auto* press = std::get_if<game::Press>(command);
    const auto is = [&](game::Press wanted) { return press != nullptr && *press == wanted; };
    if (command != nullptr || std::get<SwingInput>(input).kind == SwingInput::Kind::Grip) end_flyover();
    if (is(game::Press::Next) && person() == nullptr) is_skipping_ = true;

    const bool is_glance = played_ && std::get_if<game::Look>(command) != nullptr;
    if (is_glance || is(game::Press::NextCamera) || std::get_if<game::CameraMode>(command) != nullptr) {
        stance_.adjust(*command);
    } else if (is(game::Press::GoToLanding) && has_choice_of_lie()) {
        std::swap(turn_.from_m, other_lie_m_.value());
        adviser_.cancel();
        advice_.reset();
        seat().begin(turn_);
    } else if (!played_) {
        fly(seat().take(input));
    } else if (is(game::Press::Next) || is(game::Press::GoToLanding)) {
        // The first press skips to the ruling, and the second goes on from it.
        if (ruling_)
            go_on();
        else
            stance_.sandbox().finish_throws();
    }
}

void TurnController::fly(const std::optional<PlayedThrow>& played) {
    if (!played) return;
    adviser_.cancel();
    played_ = played;
    thrown_from_m_[turn_.player] = turn_.from_m;
    // A swing has already brought the arm through.
    stance_.launch(played->thrown, played->swing ? 0 : game::pull_s);
    on_release_(*played);
    if (is_skipping_) stance_.sandbox().finish_throws();
}

void TurnController::rule(const game::ThrowEnded& flight) {
    since_ruling_s_ = 0;
    if (ghost() != nullptr) {
        ruling_ = ghost()->ruling();
        return;
    }
    ruling_ = match_.ruling_on(turn_, flight);
    if (person() != nullptr) review_ = review_of(match_, turn_, played_.value(), flight);
    match_.add(*ruling_);
}

void TurnController::tick(const game::HeldControls& controls) {
    if (!played_) seat().steer(controls);
    stance_.sandbox().tick(stance_.player().place_m);
}

void TurnController::update(double frame_s) {
    if (flyover_) *flyover_ += frame_s / flyover_s;
    if (flyover_ && *flyover_ >= 1) end_flyover();
    // Advice waits for a swing to be taken back, so that the throw never changes under the player's hand.
    if (const std::optional<Throw> advice = may_ask_caddie() ? adviser_.poll() : std::nullopt)
        dynamic_cast<PersonSeat&>(seat()).hold(advice_.emplace(*advice));
    if (!played_) fly(seat().update(flyover_ ? 0 : frame_s, is_skipping_));
    if (!ruling_ || person() != nullptr) return;
    // The computer goes on by itself, but leaves a finished stage on screen.
    since_ruling_s_ += frame_s;
    const std::optional<Turn> next = next_turn();
    if (since_ruling_s_ > (is_skipping_ ? 0.7 : 2) && next && next->stage == turn_.stage) go_on();
}

} // namespace updraft::match
