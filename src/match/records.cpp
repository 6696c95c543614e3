#include "match/records.hpp"

#include "match/mode.hpp"
#include "match/round_code.hpp"

#include <updraft/error.hpp>

#include <algorithm>
#include <optional>
#include <string>

namespace updraft::match {

Venue venue_of(const World& world) {
    return {world.def().course.name + " in " + world.def().name, layout_of(world)};
}

std::optional<double> Records::best(const Venue& venue, const Mode* mode, Skill skill,
                                    game::Controls controls) const {
    for (const Best& known : bests)
        if (known.venue.is(venue) && known.mode == mode && known.skill == skill && known.controls == controls)
            return known.standing;
    return std::nullopt;
}

const Unfinished* Records::find_unfinished(const Venue& venue, const Mode* mode, MatchKind kind) const {
    const auto found = std::ranges::find_if(unfinished, [&](const Unfinished& match) {
        return match.venue.is(venue) && match.def.mode == mode && match.def.kind() == kind;
    });
    return found == unfinished.end() ? nullptr : &*found;
}

bool Records::offer(const Best& best) {
    const std::optional<double> old = this->best(best.venue, best.mode, best.skill, best.controls);
    if (!best.mode->beats(best.standing, old)) return false;
    std::erase(bests, Best{best.venue, best.mode, best.skill, old.value_or(0), best.controls});
    bests.push_back(best);
    return true;
}

int Unfinished::next_stage(const std::shared_ptr<const World>& world) const {
    const int last_stage = rulings.empty() ? def.first_stage : rulings.back().stage;
    try {
        return Match(def, world, rulings).turn().value_or(Turn{.stage = last_stage}).stage;
    } catch (const InputError&) {
        return last_stage;
    }
}

std::vector<PastRound> past_rounds_of(const Match& match, const std::string& time, Units units) {
    const MatchDef& def = match.def();
    std::vector<PastRound> rounds;
    for (int player = 0; player < def.people && !match.turn(); ++player)
        rounds.push_back(
            {time,
             match.player_name(player),
             {venue_of(*match.world()), def.mode, def.skill, match.standing(player), def.controls},
             def.first_stage,
             def.day,
             match.mode().tallies(match, player, units),
             round_code(shared_round(match, player))});
    return rounds;
}

void Records::remember(const PastRound& round) {
    if (std::ranges::count(history, round) == 0) history.push_back(round);
    if (history.size() > most_past_rounds) history.erase(history.begin());
}

bool Records::note(const Match& match) {
    const MatchDef& def = match.def();
    const Venue venue = venue_of(*match.world());
    for (Best& known : bests)
        if (known.venue.is(venue)) known.venue = venue;
    if (const Unfinished* old = find_unfinished(venue, def.mode, def.kind()))
        unfinished.erase(unfinished.begin() + (old - unfinished.data()));
    if (match.turn()) {
        unfinished.push_back({venue, def, match.rulings()});
        return false;
    }
    bool is_best = false;
    for (int player = 0; player < def.people && def.first_stage == 0 && !def.wind; ++player)
        is_best = offer({venue, def.mode, def.skill, match.standing(player), def.controls}) || is_best;
    return is_best;
}

} // namespace updraft::match
