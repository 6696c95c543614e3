#include "match/match_manager.hpp"

#include "match/daily.hpp"
#include "match/mode.hpp"

#include <updraft/error.hpp>

#include <fmt/format.h>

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
    if (const Venue venue = venue_of(game.world()); std::ranges::any_of(
            records_.unfinished, [&](const Unfinished& saved) { return saved.venue.is(venue); }))
        messages.notice("You have an unfinished game from before; the Play tab resumes it");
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

std::uint32_t MatchManager::new_seed() const { return seed_ ? *seed_ : std::random_device()(); }

void MatchManager::handle(const StartMatch& command) {
    MatchDef def{command.mode,
                 settings_.skill,
                 new_seed(),
                 lineup_.people,
                 lineup_.computers,
                 command.first_stage,
                 settings_.controls_in_use(),
                 {settings_.names.begin(), settings_.names.begin() + lineup_.people},
                 {settings_.computer_skills.begin(), settings_.computer_skills.begin() + lineup_.computers}};
    def.is_trial = command.is_trial;
    start({command.day.empty() ? def : on_day(def, command.day), game_.sandbox().world()});
}

// The arm is the ghost's, for a fair game, and the way of throwing is the player's own.
void MatchManager::handle(const PlayGhost& command) {
    MatchDef def = command.def;
    def.controls = settings_.controls_in_use();
    def.names = {settings_.names.front()};
    start({def, game_.sandbox().world()});
    const Match& match = turns_->match();
    messages_.notice(fmt::format("{}: you play {} in the same wind, with the same skill",
                                 def.mode->traits.title.value, match.player_name(1)));
}

void MatchManager::handle(const RestartMatch& /*command*/) {
    if (!turns_) return;
    MatchDef def = turns_->match().def();
    if (!def.ghost && def.day.empty()) def.seed = new_seed();
    start({def, game_.sandbox().world()});
}

void MatchManager::handle(const ResumeMatch& command) {
    if (const Unfinished* saved =
            records_.find_unfinished(venue_of(game_.world()), command.mode, command.kind))
        start({saved->def, game_.sandbox().world(), saved->rulings});
}

void MatchManager::handle(const LeaveMatch& /*command*/) {
    if (!turns_) return;
    turns_.reset();
    is_paused_ = false;
    send_(game::EndMatch());
}

bool MatchManager::offer(const game::Command& command) {
    if (!turns_) return false;
    if (!is_paused_) return turns_->offer(command);
    const auto* press = std::get_if<game::Press>(&command);
    if (press && (*press == game::Press::Next || *press == game::Press::Back)) toggle_pause();
    // A key that goes up must get through, or it would stick.
    const auto* hold = std::get_if<game::Hold>(&command);
    return hold != nullptr ? hold->down : !std::holds_alternative<game::SetHand>(command);
}

void MatchManager::toggle_pause() {
    is_paused_ = turns_ && !is_paused_;
    if (is_paused_) send_(game::SwingInput{game::SwingInput::Kind::Cancel});
}

void MatchManager::fly_over() {
    is_paused_ = false;
    if (turns_) turns_->fly_over();
}

std::optional<Ruling> MatchManager::note(const game::ThrowEnded& ended) {
    if (!turns_) return std::nullopt;
    turns_->rule(ended);
    if (!turns_->match().def().is_trial) keep_records();
    return turns_->ruling();
}

void MatchManager::keep_records() {
    const auto edit = [match = turns_->match(), past = past_rounds_of(turns_->match(), local_date_and_time(),
                                                                      settings_.units)](Records& records) {
        for (const PastRound& round : past) records.remember(round);
        return records.note(match);
    };
    is_new_best_ = edit(records_);
    saving_.post(
        [&store = store_, records = records_, edit]() mutable {
            store.change(records, edit);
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
    if (!turns_ || is_paused_) return;
    bool goes_on = false;
    messages_.attempt([&] { goes_on = turns_->update(frame_s); });
    if (!goes_on) handle(LeaveMatch());
}

} // namespace updraft::match
