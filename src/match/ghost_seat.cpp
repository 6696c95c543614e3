#include "match/ghost_seat.hpp"

#include "match/default_throws.hpp"

#include <updraft/error.hpp>

#include <algorithm>
#include <iterator>

namespace updraft::match {
namespace {

// Another release's physics, or a flag that was in the way, can make the same throw end elsewhere. Such a
// flight was not the ghost's, so only its mark is shown.
std::optional<Throw> repeated_throw(const Match& match, const Turn& turn, const Ruling& ruling) {
    constexpr double most_gap_m = 1.5;
    if (!ruling.thrown) return std::nullopt;
    try {
        const Throw setup = thrown_again(match, turn, *ruling.thrown);
        const Ruling again = match.mode().judge(match, turn, record(Flight(setup)));
        const bool is_same =
            again.call == ruling.call && glm::distance(again.place_m, ruling.place_m) < most_gap_m;
        return is_same ? std::optional(setup) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

GhostSeat::GhostSeat(const Match& match, game::Stance& stance) : Seat(match, stance, {}) {
    Match alone({.mode = match.def().mode, .first_stage = match.def().first_stage}, match.world());
    for (const Ruling& ruling : match.ghost_rulings()) {
        Shot shot{alone.turn().value(),
                  ruling,
                  {},
                  std::ranges::count(alone.rulings(), ruling.stage, &Ruling::stage)};
        alone.add({0, ruling.stage, ruling.call, ruling.place_m, ruling.score});
        shot.turn.player = ruling.player;
        if (ruling.thrown) shot.turn.from_m = ruling.thrown->from_m;
        if (lag_of(shot) > 0) continue;
        if (const std::optional<Throw> setup = repeated_throw(match, shot.turn, ruling))
            waiting_.emplace_back(shot).setup = *setup;
    }
}

std::ptrdiff_t GhostSeat::lag_of(const Shot& shot) const {
    const std::optional<Turn> own = match().turn();
    if (!own) return 1;
    if (own->stage != shot.turn.stage) return own->stage - shot.turn.stage;
    return std::ranges::count(match().rulings(), own->stage, &Ruling::stage) - shot.earlier_shots;
}

std::optional<Turn> GhostSeat::due_turn() const {
    return !waiting_.empty() && lag_of(waiting_.front()) >= 0 ? std::optional(waiting_.front().turn)
                                                              : std::nullopt;
}

std::vector<Ruling> GhostSeat::rulings_begun(int stage) const {
    std::vector<Ruling> rulings;
    std::ranges::copy_if(match().ghost_rulings(), std::back_inserter(rulings),
                         [&](const Ruling& ruling) { return ruling.stage == stage; });
    if (!waiting_.empty() && waiting_.front().turn.stage == stage)
        rulings.resize(waiting_.front().earlier_shots);
    return rulings;
}

void GhostSeat::begin(const Turn& turn) {
    shown_ = waiting_.front();
    waiting_.pop_front();
    aimed_for_s_ = 0;
    take_turn(turn, {shown_.setup.body});
    load(shown_.setup);
}

std::optional<PlayedThrow> GhostSeat::update(double frame_s, bool is_hurried) {
    aimed_for_s_ += frame_s;
    if (!has_wound_up(aimed_for_s_, is_hurried)) return std::nullopt;
    return PlayedThrow{shown_.setup, shown_.setup, {}};
}

} // namespace updraft::match
