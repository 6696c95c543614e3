#include "app/steward.hpp"

#include "game/aiming.hpp"

#include <updraft/error.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <variant>

namespace updraft::app {

Steward::Steward(game::Game& game, saves::Store& store, const saves::Settings& settings, Messages& messages,
                 std::optional<std::uint32_t> seed)
    : game_(game), store_(store), settings_(settings), seed_(seed) {
    store.refresh(club_.records);
    const std::string venue = sport::venue_of(game.world());
    if (std::ranges::count(club_.records.unfinished, venue, &sport::Unfinished::venue) > 0)
        messages.notice("You have a game in progress; the Play tab resumes it");
}

void Steward::apply(const game::ClubCommand& command) {
    std::visit([this](const auto& each) { this->handle(each); }, command);
}

void Steward::start(sport::Match match) {
    if (!match.turn()) throw InputError("That game has no throws left on this course");
    handle(game::LeaveMatch());
    club_.is_new_best = false;
    club_.contest.emplace(std::move(match), game_, settings_.left_handed, game_.jobs());
}

void Steward::handle(const game::Invitation& invitation) {
    const std::uint32_t seed = seed_ ? *seed_ : std::random_device()();
    start({{invitation.sport, settings_.skill, seed, club_.lineup.people, club_.lineup.computers,
            invitation.first_stage},
           game_.sandbox().world()});
}

void Steward::handle(const game::ResumeMatch& command) {
    if (const sport::Unfinished* saved =
            club_.records.find_unfinished(sport::venue_of(game_.world()), command.sport))
        start({saved->def, game_.sandbox().world(), saved->rulings});
}

void Steward::handle(const game::LeaveMatch& /*command*/) {
    if (!club_.contest) return;
    club_.contest->leave();
    club_.contest.reset();
}

void Steward::change_hand() {
    game_.apply(game::SetStyle{game::in_that_hand(game_.in_hand().release.style, settings_.left_handed)});
    if (club_.contest) club_.contest->change_hand(settings_.left_handed);
}

void Steward::note(const game::ThrowEnded& ended) {
    if (!club_.contest) return;
    club_.contest->rule(ended);
    // Another window may have kept something meanwhile.
    store_.refresh(club_.records);
    club_.is_new_best = club_.records.note(club_.contest->match());
    store_.save(club_.records);
}

void Steward::advance(double frame_s) {
    if (club_.contest && !club_.contest->update(frame_s)) handle(game::LeaveMatch());
}

} // namespace updraft::app
