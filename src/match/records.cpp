#include "match/records.hpp"

#include "match/mode.hpp"
#include "match/round_code.hpp"

#include <algorithm>

namespace updraft::match {
namespace {

void drop_oldest(std::vector<PastRound>& history) {
    if (history.size() > Records::most_past_rounds)
        history.erase(history.begin(), history.end() - Records::most_past_rounds);
}

bool leads_to(const std::vector<Ruling>& earlier, const std::vector<Ruling>& later) {
    return std::ranges::mismatch(earlier, later).in1 == earlier.end();
}

bool is_same_contest(const Best& known, const Best& here) {
    return known.venue.is(here.venue) && known.mode == here.mode && known.skill == here.skill &&
           known.controls == here.controls;
}

} // namespace

int Unfinished::next_stage() const {
    if (rulings.empty()) return def.first_stage;
    const int stage = rulings.back().stage;
    const auto finishers = std::ranges::count_if(
        rulings, [&](const Ruling& ruling) { return ruling.stage == stage && ruling.ends_stage(); });
    return finishers >= def.throwers() ? stage + 1 : stage;
}

Progress progress_of(const Match& match, const Sitting& sitting, const std::string& time, Units units) {
    const MatchDef& def = match.def();
    const Venue venue = venue_of(*match.world());
    Progress progress{sitting, {venue, def, match.rulings(), sitting.match_id, sitting.id, time}, {}};
    for (int player = 0; player < def.people && !match.turn(); ++player)
        progress.rounds.push_back(
            {time,
             match.player_name(player),
             {venue, def.mode, def.skill, match.standing(player), def.controls, sitting.id},
             def.first_stage,
             def.day,
             match.mode().tallies(match, player, units),
             round_code(shared_round(match, player))});
    return progress;
}

std::optional<double> Records::best(const Venue& venue, const Mode* mode, Skill skill,
                                    game::Controls controls) const {
    const Best wanted{venue, mode, skill, 0, controls};
    std::optional<double> found;
    for (const Best& known : bests)
        if (is_same_contest(known, wanted) && (!found || mode->beats(known.standing, found)))
            found = known.standing;
    return found;
}

const Unfinished* Records::find_unfinished(std::string_view id) const {
    const auto found = std::ranges::find(unfinished, id, &Unfinished::id);
    return found == unfinished.end() ? nullptr : &*found;
}

bool Records::note(const Progress& progress) {
    const Sitting& sitting = progress.sitting;
    const Unfinished& match = progress.match;
    complete_venues(match.venue, true);

    std::erase_if(bests, [&](const Best& known) { return known.sitting == sitting.id; });
    std::erase_if(history, [&](const PastRound& round) { return round.result.sitting == sitting.id; });
    std::erase_if(unfinished, [&](const Unfinished& known) {
        const bool is_resumed = known.id == match.id && leads_to(known.rulings, match.rulings);
        const bool is_unplayed_twin = known.rulings.empty() && known.def == match.def;
        return known.sitting == sitting.id || is_resumed || is_unplayed_twin;
    });
    if (progress.rounds.empty()) {
        const Unfinished* elsewhere = find_unfinished(match.id);
        if (elsewhere == nullptr)
            unfinished.push_back(match);
        else if (!leads_to(match.rulings, elsewhere->rulings))
            unfinished.emplace_back(match).id = sitting.id;
        return false;
    }

    bool is_best = false;
    for (const PastRound& round : progress.rounds) {
        history.push_back(round);
        const Best& result = round.result;
        if (match.def.first_stage > 0 || match.def.wind ||
            !result.mode->beats(result.standing,
                                best(result.venue, result.mode, result.skill, result.controls)))
            continue;
        if (!progress.is_foreseen)
            std::erase_if(bests, [&](const Best& known) {
                return is_same_contest(known, result) && known.venue.is_of_course(result.venue);
            });
        bests.push_back(result);
        is_best = true;
    }
    drop_oldest(history);
    return is_best;
}

bool Records::complete_venues(const Venue& here, bool is_played) {
    bool has_changed = false;
    const auto complete = [&](Venue& known) {
        if (!known.ground.empty() || known.name != here.name || !known.is(here)) return;
        if (known.layout.empty() && !is_played) return;
        known = here;
        has_changed = true;
    };
    for (Best& known : bests) complete(known.venue);
    for (Unfinished& known : unfinished) complete(known.venue);
    return has_changed;
}

void Records::take_in(const Records& others) {
    for (const Best& other : others.bests)
        if (std::ranges::count(bests, other) == 0) bests.push_back(other);
    for (const Unfinished& other : others.unfinished)
        if (find_unfinished(other.id) == nullptr) unfinished.push_back(other);
    for (const PastRound& other : others.history)
        if (std::ranges::count(history, other) == 0) history.push_back(other);
    std::ranges::stable_sort(history, {}, &PastRound::time);
    drop_oldest(history);
}

} // namespace updraft::match
