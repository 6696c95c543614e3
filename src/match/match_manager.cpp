#include "match/match_manager.hpp"

#include "core/new_id.hpp"
#include "match/daily.hpp"
#include "match/mode.hpp"

#include <updraft/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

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
      jobs_(jobs), seed_(seed), records_(store.load_records()), saving_(jobs) {
    note_world();
    if (!records_.unfinished.empty()) id_from_before_ = records_.unfinished.back().id;
}

void MatchManager::apply(const Command& command) {
    std::visit([this](const auto& each) { this->handle(each); }, command);
}

void MatchManager::start(Match match, const Unfinished* resumed) {
    if (!match.turn()) throw InputError("That game has no throws left on this course");
    handle(LeaveMatch());
    is_new_best_ = false;
    id_from_before_.clear();
    sitting_ = {new_id(), resumed != nullptr ? resumed->id : new_id()};
    is_recorded_ = resumed != nullptr;
    turns_.emplace(std::move(match), game_, send_, settings_, jobs_);
    // A challenge is kept before its first throw, since the link that brought it is used only once.
    if (!resumed && turns_->match().def().ghost) keep(turns_->match(), false);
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
    const Venue here = venue_of(game_.world());
    const auto begun =
        std::find_if(records_.unfinished.rbegin(), records_.unfinished.rend(), [&](const Unfinished& saved) {
            return saved.venue.is(here) && saved.def.ghost == def.ghost && saved.def.seed == def.seed;
        });
    if (begun != records_.unfinished.rend()) {
        handle(ResumeMatch{begun->id});
        return;
    }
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
    const Unfinished* saved = records_.find_unfinished(command.id);
    if (saved == nullptr) throw InputError("That game has been finished or deleted");
    if (!saved->venue.is_laid_out_as(venue_of(game_.world())))
        throw InputError("That game is on another course");
    start({saved->def, game_.sandbox().world(), saved->rulings}, saved);
    if (!saved->def.ghost) lineup_ = {saved->def.people, saved->def.computers};
}

// If another window has played on since the player chose to delete the match, those throws stay.
void MatchManager::handle(const DeleteMatch& command) {
    if (const Unfinished* saved = records_.find_unfinished(command.id))
        change_records([id = saved->id, rulings = saved->rulings](Records& records) {
            std::erase_if(records.unfinished, [&](const Unfinished& match) {
                return match.id == id && match.rulings == rulings;
            });
        });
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

void MatchManager::note_release() {
    if (!turns_ || turns_->match().def().is_trial) return;
    const game::Sandbox& sandbox = game_.sandbox();
    Match match = turns_->match();
    match.add(match.mode().judge(match, turns_->turn(), sandbox.rehearse(sandbox.throws().back())));
    keep(match, true);
}

std::optional<Ruling> MatchManager::note(const game::ThrowEnded& ended) {
    if (!turns_) return std::nullopt;
    turns_->rule(ended);
    if (!turns_->match().def().is_trial) is_new_best_ = keep(turns_->match(), false);
    return turns_->ruling();
}

// Returns whether the match has ended with a personal best.
bool MatchManager::keep(const Match& match, bool is_foreseen) {
    Progress progress = progress_of(match, sitting_, local_date_and_time(), settings_.units);
    progress.is_foreseen = is_foreseen;
    const bool is_best = records_.note(progress);
    is_recorded_ = progress.rounds.empty();
    take_records_from([&store = store_, progress] {
        return store.change_records([progress](Records& records) { records.note(progress); });
    });
    return is_best;
}

void MatchManager::change_records(const std::function<void(Records&)>& edit) {
    edit(records_);
    take_records_from([&store = store_, edit] { return store.change_records(edit); });
}

void MatchManager::note_world() {
    if (const Venue here = venue_of(game_.world()); records_.complete_venues(here, false))
        change_records([here](Records& records) { records.complete_venues(here, false); });
}

void MatchManager::refresh_records() {
    take_records_from([&store = store_] { return store.load_records(); });
}

void MatchManager::save_unsaved() {
    if (has_unsaved_records_) change_records([](Records& /*records*/) {});
}

void MatchManager::take_records_from(std::function<Records()> read) {
    saving_.post(
        [&store = store_, read = std::move(read)] {
            Records records = read();
            return std::pair(std::move(records), store.has_unsaved_records());
        },
        [this](std::pair<Records, bool> stored) {
            has_unsaved_records_ = stored.second;
            // The stored records would lack a later throw that is still being saved.
            if (!saving_.is_busy()) records_ = std::move(stored.first);
        });
}

// A match that is open in two windows is one match, so neither gives a second try at a throw.
void MatchManager::follow_other_window() {
    const bool is_in_the_air = game_.phase() == game::Phase::Flight && !turns_->ruling();
    if (!is_recorded_ || is_in_the_air ||
        std::ranges::count(records_.unfinished, sitting_.id, &Unfinished::sitting) > 0)
        return;
    const Unfinished* saved = records_.find_unfinished(sitting_.match_id);
    if (saved == nullptr) {
        handle(LeaveMatch());
        messages_.notice("That game has been finished or deleted in another window");
    } else if (saved->rulings.size() > turns_->match().rulings().size()) {
        handle(ResumeMatch{saved->id});
        messages_.notice("The game has gone on in another window, and this one has caught up");
    }
}

// If the computer cannot plan its throw, the match is left, and can be resumed from its last ruling.
void MatchManager::update(double frame_s) {
    if (!turns_ || is_paused_) return;
    bool goes_on = false;
    messages_.attempt([&] {
        follow_other_window();
        goes_on = turns_ && turns_->update(frame_s);
    });
    if (!goes_on) handle(LeaveMatch());
}

} // namespace updraft::match
