#include "match/match_manager.hpp"

#include "core/new_id.hpp"
#include "match/challenges/results.hpp"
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

MatchManager::MatchManager(RecordStore& store, const game::Settings& settings, game::Messages& messages,
                           JobSystem& jobs, std::optional<std::uint32_t> seed)
    : store_(store), settings_(settings), messages_(messages), seed_(seed), records_(store.load_records()),
      saving_(jobs) {
    if (!records_.unfinished.empty()) id_from_before_ = records_.unfinished.back().id;
}

Match MatchManager::sit_down(Match match, const Unfinished* resumed) {
    if (!match.turn()) throw InputError("That game has no throws left on this course");
    id_from_before_.clear();
    sitting_ = {new_id(), resumed != nullptr ? resumed->id : new_id()};
    is_recorded_ = resumed != nullptr;
    // A game against a ghost is kept before its first throw, since the link that brought it is used only
    // once.
    if (resumed == nullptr && match.def().ghost) keep(match, false);
    return match;
}

std::uint32_t MatchManager::new_seed() const { return seed_ ? *seed_ : std::random_device()(); }

Match MatchManager::begin(const StartMatch& command, const SharedWorld& world) {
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
    def.wind = command.wind;
    const bool is_whole = command.first_stage == 0 && !command.is_trial;
    def.is_rated = def.mode->traits.has_caddie && is_whole && (settings_.plays_rated || !command.day.empty());
    return sit_down({command.day.empty() ? def : on_day(def, command.day), world});
}

// The player gets the ghost's skill, for a fair game, but keeps their own controls.
Match MatchManager::begin(const PlayGhost& command, const SharedWorld& world) {
    MatchDef def = command.def;
    const Venue here = venue_of(*world);
    const auto begun = std::ranges::find_if(
        records_.unfinished.rbegin(), records_.unfinished.rend(), [&](const Unfinished& saved) {
            return saved.venue.is(here) && saved.def.ghost == def.ghost && saved.def.seed == def.seed;
        });
    if (begun != records_.unfinished.rend()) return begin(ResumeMatch{begun->id}, world);
    def.controls = settings_.controls_in_use();
    def.names = {settings_.names.front()};
    Match match = sit_down({def, world});
    messages_.notice(fmt::format("The score to beat is {}. You play {} in the same wind, with the same {}",
                                 def.mode->standing_words(match.ghost_standing(), settings_.units),
                                 match.player_name(1), def.kit ? "arm and discs" : "skill"));
    return match;
}

Match MatchManager::begin(const PlayChallenge& command, const SharedWorld& world) {
    MatchDef def = match_for(command.challenge);
    def.controls = settings_.controls_in_use();
    return sit_down({def, world});
}

Match MatchManager::begin(const PlayTour& /*command*/, const SharedWorld& world) {
    MatchDef def = Tour(records_.tour).next_match(*world);
    // A seed that is given must not bring the same luck to every event.
    def.seed = new_seed() + 100 * static_cast<std::uint32_t>(records_.tour.size());
    def.controls = settings_.controls_in_use();
    def.names = {settings_.names.front()};
    return sit_down({def, world});
}

Match MatchManager::begin_again(const Match& match) {
    MatchDef def = match.def();
    if (!def.ghost && def.day.empty() && !def.challenge) def.seed = new_seed();
    return sit_down({def, match.world()});
}

Match MatchManager::begin(const ResumeMatch& command, const SharedWorld& world) {
    const Unfinished* saved = records_.find_unfinished(command.id);
    if (saved == nullptr) throw InputError("That game has been finished or deleted");
    if (!saved->venue.is_laid_out_as(venue_of(*world))) throw InputError("That game is on another course");
    Match match = sit_down({saved->def, world, saved->rulings, saved->asks}, saved);
    if (!saved->def.ghost && !saved->def.tour) lineup_ = {saved->def.people, saved->def.computers};
    return match;
}

// If another window has played on since the player chose to delete the match, those throws stay.
void MatchManager::remove(const DeleteMatch& command) {
    if (const Unfinished* saved = records_.find_unfinished(command.id))
        change_records([id = saved->id, rulings = saved->rulings](Records& records) {
            std::erase_if(records.unfinished, [&](const Unfinished& match) {
                return match.id == id && match.rulings == rulings;
            });
        });
}

void MatchManager::take_in(const Records& others) {
    change_records([others](Records& records) { records.take_in(others); });
}

bool MatchManager::keep(const Match& match, bool is_foreseen, const std::optional<RoundReport>& report) {
    if (match.def().is_trial) return false;
    if (match.def().challenge) return keep_medal(match);
    Progress progress = progress_of(match, sitting_, local_date_and_time(), settings_.units);
    progress.is_foreseen = is_foreseen;
    if (report) progress.rounds.at(0).report = report;
    const bool is_best = records_.note(progress);
    is_recorded_ = progress.rounds.empty();
    take_records_from([&store = store_, progress] {
        return store.change_records([progress](Records& records) { records.note(progress); });
    });
    return is_best;
}

bool MatchManager::keep_medal(const Match& match) {
    const Challenge& challenge = *match.def().challenge;
    const std::optional<double> result = result_of_attempt(match, match.rulings().back().stage);
    if (!result || challenge.medal_for(*result) == Medal::None) return false;
    const WonMedal won{challenge.link, challenge.name, challenge.medal_for(*result),
                       challenge.merit_of(*result)};
    if (!records_.is_improved_by(won)) return false;
    change_records([won](Records& records) { records.note(won); });
    return true;
}

void MatchManager::change_records(const std::function<void(Records&)>& edit) {
    edit(records_);
    take_records_from([&store = store_, edit] { return store.change_records(edit); });
}

void MatchManager::note_world(const World& world) {
    if (const Venue here = venue_of(world); records_.complete_venues(here, false))
        change_records([here](Records& records) { records.complete_venues(here, false); });
}

void MatchManager::refresh_records(std::function<void()> then) {
    take_records_from([&store = store_] { return store.load_records(); }, std::move(then));
}

void MatchManager::save_unsaved() {
    if (has_unsaved_records_) change_records([](Records& /*records*/) {});
}

void MatchManager::take_records_from(std::function<Records()> read, std::function<void()> then) {
    saving_.post(
        [&store = store_, read = std::move(read)] {
            Records records = read();
            return std::pair(std::move(records), store.has_unsaved_records());
        },
        [this, then = std::move(then)](std::pair<Records, bool> stored) {
            has_unsaved_records_ = stored.second;
            // The stored records would lack a later throw that is still being saved.
            if (!saving_.is_busy()) records_ = std::move(stored.first);
            if (then) then();
        });
}

bool MatchManager::is_overtaken(const Match& match) const {
    if (!is_recorded_ || std::ranges::count(records_.unfinished, sitting_.id, &Unfinished::sitting) > 0)
        return false;
    const Unfinished* saved = records_.find_unfinished(sitting_.match_id);
    return saved == nullptr || saved->rulings.size() > match.rulings().size();
}

} // namespace updraft::match
