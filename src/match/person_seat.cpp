#include "match/person_seat.hpp"

#include "game/aiming.hpp"
#include "match/default_throws.hpp"
#include "match/tour/events.hpp"
#include "search/arm.hpp"

namespace updraft::match {
namespace {

using game::Phase;
using game::Press;

} // namespace

Bodies peoples_bodies(const Match& match, const game::Settings& settings) {
    if (match.def().kit) return tour_discs(match.def().kit->prize_events);
    Bodies bodies;
    if (match.mode().traits.uses_own_bag)
        for (const BagDisc& disc : settings.bag_in_use())
            if (disc.body) bodies.push_back(disc.body);
    return bodies.empty() ? bodies_for(match) : bodies;
}

PersonSeat::PersonSeat(const Match& match, game::Stance& stance, const game::Settings& settings)
    : Seat(match, stance, peoples_bodies(match, settings)), settings_(settings) {
    const ThrowingLine* line = match.mode().foul_line(match.course());
    if (line != nullptr && match.def().controls == game::Controls::Swing) run_up_ = {*line};
}

// With a foul line and no run-up there is no lie: it is the thrower's own business to stay behind the line.
std::optional<glm::dvec2> PersonSeat::lie_m() const {
    if (run_up_) return run_up_->place_m(0);
    return match().mode().foul_line(match().course()) == nullptr ? std::optional(turn().from_m)
                                                                 : std::nullopt;
}

void PersonSeat::begin(const Turn& turn) {
    swing_.cancel();
    const std::shared_ptr<const Body> body = deal(turn);
    const auto last = last_meant_.find(turn.throws_so_far);
    hold(last != last_meant_.end() ? last->second : opening_throw(body, settings_.left_handed));
}

void PersonSeat::hold(Throw setup) {
    setup.from_m = lie_m().value_or(setup.from_m);
    load(setup);
}

void PersonSeat::steer(const game::HeldControls& controls) {
    stance().steer(controls, true);
    stance().stop_floating();
    stance().release() = within_reach(stance().release(), *stance().in_hand().body, ability());
}

std::optional<PlayedThrow> PersonSeat::take(const SeatInput& input) {
    if (const auto* swing = std::get_if<SwingInput>(&input)) return follow_swing(*swing);
    const auto& command = std::get<game::Command>(input);
    const auto* change = std::get_if<game::SetParameter>(&command);
    if (change != nullptr && change->parameter->group != Parameter::Group::Hand) return std::nullopt;
    const game::BagEntry before = stance().in_hand();
    stance().adjust(command);
    if (change != nullptr && change->parameter->name == "speed")
        game::keep_spin_with_speed(*before.body, before.release.speed_mps, stance().release());
    // Another disc gets the same throw, so that the guide shows how the two differ.
    if (stance().in_hand().id != before.id)
        stance().release() = within_reach(before.release, *stance().in_hand().body, ability());
    const auto* pressed = std::get_if<Press>(&command);
    return pressed != nullptr ? press(*pressed) : std::nullopt;
}

std::optional<PlayedThrow> PersonSeat::press(Press press) {
    if (press == Press::Back && swing_.is_under_way()) return follow_swing({SwingInput::Kind::Cancel});
    if (press == Press::Back) {
        swing_.cancel();
        stance().go_back();
    }
    if (press != Press::Next) return std::nullopt;
    if (stance().phase() == Phase::Power) return takes_swing() ? std::nullopt : std::optional(release({}));
    stance().enter(stance().phase() == Phase::Walk ? Phase::Aim : Phase::Power);
    const game::Player& player = stance().player();
    if (const std::optional<glm::dvec2> place_m = lie_m(); place_m && player.place_m != *place_m)
        stance().teleport({*place_m, 0, player.heading_deg, player.pitch_deg});
    return std::nullopt;
}

std::optional<PlayedThrow> PersonSeat::follow_swing(const SwingInput& input) {
    // While aiming, the key only leads on to Power. A pull does that by itself.
    const bool is_early = stance().phase() == Phase::Aim && input.kind == SwingInput::Kind::KeyDown;
    if (!takes_swing() || is_early) return std::nullopt;
    std::optional<game::Swing> swing = swing_.read(input, swing_mark_s());
    const bool has_begun = swing || swing_.is_under_way();
    if (has_begun) stance().enter(Phase::Power);
    if (run_up_) {
        const double share = has_begun ? RunUp::share_at(swing_.elapsed_s()) : 0;
        stance().move_to(run_up_->place_m(share));
        if (swing) swing->run_share = share;
    }
    return swing ? std::optional(release(swing)) : std::nullopt;
}

PlayedThrow PersonSeat::release(const std::optional<game::Swing>& swing) {
    if (match().mode().traits.repeats_last_throw) last_meant_[turn().throws_so_far] = stance().aimed_throw();
    PlayedThrow played = play(swing);
    if (run_up_) played.aimed.from_m = run_up_->place_m(1);
    return played;
}

} // namespace updraft::match
