// The Play tab's lists of unfinished games, personal bests and finished games.
#include "formats/names.hpp"
#include "formats/text.hpp"
#include "session/panels/sharing.hpp"
#include "session/panels/tabs.hpp"
#include "session/services.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace updraft::session {
namespace {

float rows_in_view(std::size_t count) { return static_cast<float>(std::min<std::size_t>(count, 5)); }

std::string stage_words(const match::Unfinished& saved) {
    return fmt::format("{} {}", lower_case(saved.def.mode->traits.stage_word.value), saved.next_stage() + 1);
}

// The scores come from the rulings alone, so that they can be seen when the layout has gone.
void score_rows(Form& form, const match::Unfinished& saved) {
    for (int player = 0; player < saved.def.throwers(); ++player) {
        std::map<int, double> by_stage;
        for (const match::Ruling& ruling : saved.rulings)
            if (ruling.player == player) by_stage[ruling.stage] += ruling.score;
        std::vector<std::string> scores;
        scores.reserve(by_stage.size());
        for (const auto& [stage, score] : by_stage) scores.push_back(fmt::format("{:g}", score));
        if (!scores.empty())
            form.text(fmt::format("{}, by {}: {}", saved.def.player_name(player),
                                  lower_case(saved.def.mode->traits.stage_word.value), joined(scores)));
    }
}

void unfinished_rows(Form& form, const match::Records& records, const match::Venue& here) {
    const std::vector<match::Unfinished>& games = records.unfinished;
    const match::Unfinished* found = records.find_unfinished(form.panel().selected_match_id);
    const match::Unfinished& saved = found != nullptr ? *found : games.back();
    const auto item = [&form, &games, &saved](std::size_t row) {
        const match::Unfinished& listed = games[games.size() - 1 - row];
        return screens::Item{venue_words(form, listed.venue),
                             listed.time.empty() ? stage_words(listed) : listed.time.substr(5, 11),
                             &listed == &saved,
                             [&form, &listed] { form.panel().selected_match_id = listed.id; }};
    };
    form.add(screens::List{"unfinished", games.size(), item, rows_in_view(games.size())});
    const bool is_other_layout = saved.venue.is_of_course(here) && !saved.venue.is(here);
    const std::string words = fmt::format(
        "{}, at {}{}.{}", game_words(saved), venue_words(form, saved.venue),
        is_other_layout ? " on another layout" : "",
        saved.time.empty() ? "" : fmt::format(" It was last played on {}.", saved.time.substr(0, 16)));
    form.text(words, text_colour);
    score_rows(form, saved);
    const auto remove = [&form, &saved, words] {
        form.confirm("Delete the game?", words + " It will be gone for good.", "Delete it",
                     match::DeleteMatch{saved.id});
    };
    form.buttons({form.button("Resume it", match::ResumeMatch{saved.id}), {"Delete", remove}});
}

void best_rows(Form& form, const match::Records& records, const match::Venue& here) {
    for (auto best = records.bests.rbegin(); best != records.bests.rend(); ++best) {
        if (best->mode->beats(
                records.best(best->venue, best->mode, best->skill, best->controls).value_or(best->standing),
                best->standing))
            continue;
        form.readout(best->mode->traits.title.value,
                     best->mode->standing_words(best->standing, form.settings().units), text_colour);
        form.text(
            fmt::format("{}{}; {}, {}", venue_words(form, best->venue),
                        best->venue.is_of_course(here) && !best->venue.is(here) ? ", on another layout" : "",
                        name_of(best->skill, skill_names), name_of(best->controls, game::controls_names)));
    }
}

// Returns the same count over all of that player's games of the sport.
int percent_of_all(const std::vector<match::PastRound>& history, const match::PastRound& round,
                   const std::string& name) {
    glm::dvec2 sum(0);
    for (const match::PastRound& other : history)
        for (const match::Tally& tally : other.tallies)
            if (other.player == round.player && other.result.mode == round.result.mode && tally.name == name)
                sum += glm::dvec2(tally.count, tally.out_of);
    return static_cast<int>(std::lround(100 * sum.x / std::max(sum.y, 1.0)));
}

void history_rows(Form& form, const std::vector<match::PastRound>& history) {
    const std::size_t selected = std::min(form.panel().selected_round, history.size() - 1);
    const auto item = [&form, &history, selected](std::size_t row) {
        const match::PastRound& listed = history[history.size() - 1 - row];
        const match::Mode& mode = *listed.result.mode;
        return screens::Item{fmt::format("{}  {}", listed.time.substr(0, 10),
                                         listed.day.empty() ? mode.traits.title.value : "Daily round"),
                             mode.standing_words(listed.result.standing, form.settings().units),
                             row == selected, [&form, row] { form.panel().selected_round = row; }};
    };
    form.add(screens::List{"history", history.size(), item, rows_in_view(history.size())});
    const match::PastRound& round = history[history.size() - 1 - selected];
    const match::Best& result = round.result;
    form.text(fmt::format(
        "{}, {}: {}{}, {}, {}", round.player, round.time.substr(0, 16), venue_words(form, result.venue),
        round.first_stage > 0 ? fmt::format(" from hole {}", round.first_stage + 1) : "",
        name_of(result.skill, skill_names), name_of(result.controls, game::controls_names)));
    for (const match::Tally& tally : round.tallies)
        form.readout(tally.name, fmt::format("{} of {}  ({}% in all)", tally.count, tally.out_of,
                                             percent_of_all(history, round, tally.name)));
    form.buttons({form.button("Play its ghost", OpenLink{round.code}),
                  {"Challenge a friend", [&form, &round] { copy_round(form, round.code); }}});
}

} // namespace

std::string venue_words(const Form& form, const match::Venue& venue) {
    return editor::current_name(venue, form.services().editor.courses());
}

std::string game_words(const match::Unfinished& saved) {
    constexpr std::array kinds{"", " practice", " daily round", " challenge"};
    const match::MatchDef& def = saved.def;
    std::vector<std::string> names(def.players());
    for (int player = 0; player < def.players(); ++player) names[player] = def.player_name(player);
    return fmt::format("{}{}, {}{}", def.mode->traits.title.value,
                       kinds.at(static_cast<std::size_t>(def.kind())), stage_words(saved),
                       names.size() > 1 ? ": " + joined(names) : "");
}

void record_sections(Form& form, const match::Venue& here) {
    const match::Records& records = form.services().matches.records();
    if (!records.unfinished.empty())
        form.section(
            "Unfinished games", false, [&, here] { unfinished_rows(form, records, here); },
            fmt::format(" ({})", records.unfinished.size()));
    if (!records.bests.empty())
        form.section("Personal bests", false, [&, here] { best_rows(form, records, here); });
    if (!records.history.empty())
        form.section("History", false, [&] { history_rows(form, records.history); });
}

} // namespace updraft::session
