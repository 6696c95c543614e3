// The Play tab's lists of personal bests and of finished games.
#include "formats/names.hpp"
#include "ui/panels.hpp"
#include "ui/sharing.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

namespace updraft::ui {
namespace {

// The same count over all of that player's games of the sport.
int percent_of_all(const std::vector<match::PastRound>& history, const match::PastRound& round,
                   const std::string& name) {
    glm::dvec2 sum(0);
    for (const match::PastRound& other : history)
        for (const match::Tally& tally : other.tallies)
            if (other.player == round.player && other.result.mode == round.result.mode && tally.name == name)
                sum += glm::dvec2(tally.count, tally.out_of);
    return static_cast<int>(std::lround(100 * sum.x / std::max(sum.y, 1.0)));
}

void past_round_rows(const Context& context, const match::PastRound& round) {
    const match::Best& result = round.result;
    paragraph(fmt::format(
        "{}, {}: {}{}, {}, {}", round.player, round.time.substr(0, 16), venue_words(context, result.venue),
        round.first_stage > 0 ? fmt::format(" from hole {}", round.first_stage + 1) : "",
        name_of(result.skill, skill_names), name_of(result.controls, game::controls_names)));
    for (const match::Tally& tally : round.tallies)
        readout(tally.name,
                fmt::format("{} of {}  ({}% in all)", tally.count, tally.out_of,
                            percent_of_all(context.matches.records().history, round, tally.name)));
    if (const auto index = button_row({"Play its ghost", "Challenge a friend"})) {
        if (index == 0U)
            context.send(session::OpenLink{round.code});
        else
            copy_round(context, round.code);
    }
}

} // namespace

void bests_section(const Context& context, const match::Venue& here) {
    const match::Records& records = context.matches.records();
    if (records.bests.empty() || !section("Personal bests", false)) return;
    for (auto best = records.bests.rbegin(); best != records.bests.rend(); ++best) {
        if (best->mode->beats(
                records.best(best->venue, best->mode, best->skill, best->controls).value_or(best->standing),
                best->standing))
            continue;
        readout(best->mode->traits.title.value,
                best->mode->standing_words(best->standing, context.settings.units), text_colour);
        paragraph(
            fmt::format("{}{}; {}, {}", venue_words(context, best->venue),
                        best->venue.is_of_course(here) && !best->venue.is(here) ? ", on another layout" : "",
                        name_of(best->skill, skill_names), name_of(best->controls, game::controls_names)));
    }
}

void PlayTab::draw_history(const Context& context) {
    const std::vector<match::PastRound>& history = context.matches.records().history;
    if (history.empty() || !section("History", false)) return;
    selected_ = std::min(selected_, history.size() - 1);
    scrolling_list("history", history.size(), [&](std::size_t row) {
        const match::PastRound& round = history[history.size() - 1 - row];
        const match::Mode& mode = *round.result.mode;
        if (list_item(fmt::format("{}  {}", round.time.substr(0, 10),
                                  round.day.empty() ? mode.traits.title.value : "Daily round"),
                      mode.standing_words(round.result.standing, context.settings.units), row == selected_))
            selected_ = row;
    });
    past_round_rows(context, history[history.size() - 1 - selected_]);
}

} // namespace updraft::ui
