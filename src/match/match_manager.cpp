#include "match/match_manager.hpp"

#include "match/mode.hpp"

#include <updraft/error.hpp>

#include <algorithm>
#include <random>

namespace updraft::match {

std::optional<StartMatch> match_at(const Course& course, const glm::dvec2& place_m) {
    for (const Mode* mode : modes())
        if (const std::optional<int> stage = mode->stage_at(course, place_m)) return StartMatch{mode, *stage};
    return std::nullopt;
}

MatchManager::MatchManager(const game::Game& game, game::Send send, RecordStore& store,
                           const game::Settings& settings, game::Messages& messages, JobSystem& jobs,
                           std::optional<std::uint32_t> seed)
    : game_(game), send_(std::move(send)), store_(store), settings_(settings), messages_(messages),
      jobs_(jobs), seed_(seed), saving_(jobs) {
    store.refresh(records_);
    if (std::ranges::count(records_.unfinished, venue_of(game.world()), &Unfinished::venue) > 0)
        messages.notice("You have a game in progress; the Play tab resumes it");
}

void MatchManager::apply(const Command& command) {
    std::visit([this](const auto& each) { this->handle(each); }, command);
}

void MatchManager::start(Match match) {
    if (!match.turn()) throw InputError("That game has no throws left on this course");
    handle(LeaveMatch());
    is_new_best_ = false;
    turns_.emplace(std::move(match), game_, send_, settings_, jobs_);
}

void MatchManager::handle(const StartMatch& command) {
    const std::uint32_t seed = seed_ ? *seed_ : std::random_device()();
    start({{command.mode, settings_.skill, seed, lineup_.people, lineup_.computers, command.first_stage,
            settings_.controls_in_use()},
           game_.sandbox().world()});
}

void MatchManager::handle(const ResumeMatch& command) {
    if (const Unfinished* saved = records_.find_unfinished(venue_of(game_.world()), command.mode))
        start({saved->def, game_.sandbox().world(), saved->rulings});
}

void MatchManager::handle(const LeaveMatch& /*command*/) {
    if (!turns_) return;
    turns_.reset();
    send_(game::EndMatch());
}

void MatchManager::note(const game::ThrowEnded& ended) {
    if (!turns_) return;
    turns_->rule(ended);
    is_new_best_ = records_.note(turns_->match());
    saving_.post(
        [&store = store_, records = records_, match = turns_->match()]() mutable {
            store.change(records, [&](Records& stored) { stored.note(match); });
            return records;
        },
        [this](Records stored) {
            // They may hold what another window kept meanwhile, but lack a later throw that is still being
            // saved.
            if (!saving_.is_busy()) records_ = std::move(stored);
        });
}

// If the computer cannot plan its throw, the match is left, and can be resumed from its last ruling.
void MatchManager::update(double frame_s) {
    if (!turns_) return;
    bool goes_on = false;
    messages_.attempt([&] { goes_on = turns_->update(frame_s); });
    if (!goes_on) handle(LeaveMatch());
}

} // namespace updraft::match
