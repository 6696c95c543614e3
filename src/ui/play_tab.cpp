// Starts, resumes and leaves scored games.
#include "formats/text.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace updraft::ui {
namespace {

void controls_row(const Context& context) {
    row_label("Throwing");
    if (const auto index =
            button_row({"Swing", "Assisted"}, static_cast<std::size_t>(context.settings.controls_in_use()))) {
        context.set(&game::Settings::controls, static_cast<game::Controls>(*index));
        context.set(&game::Settings::controls_for_run, std::nullopt);
    }
    help_on_hover("Assisted needs no timing: a press throws, with the skill's random scatter");
}

void lineup_rows(const Context& context) {
    const match::Lineup& lineup = context.matches.lineup();
    constexpr int most = match::MatchDef::most_players;
    row_label("People");
    if (const auto index = button_row({"1", "2", "3", "4"}, lineup.people - 1)) {
        const int people = static_cast<int>(*index) + 1;
        context.send(match::Lineup{people, std::min(lineup.computers, most - people)});
    }
    ImGui::PushID("computers");
    row_label("Computer");
    if (const auto index = button_row({"0", "1", "2", "3"}, lineup.computers)) {
        const auto computers = static_cast<int>(*index);
        context.send(match::Lineup{std::min(lineup.people, most - computers), computers});
    }
    ImGui::PopID();
}

void sport_rows(const Context& context, const match::Mode* mode) {
    const std::string venue = match::venue_of(context.game.world());
    const match::Records& records = context.matches.records();
    ImGui::PushID(mode);
    heading(mode->traits.title);
    const std::optional<double> best =
        records.best(venue, mode, context.settings.skill, context.settings.controls_in_use());
    readout("Your best at this skill",
            best ? mode->standing_words(*best, context.settings.units) : "none yet");
    std::vector<std::string> labels{"Start"};
    if (const match::Unfinished* saved = records.find_unfinished(venue, mode);
        saved && !saved->rulings.empty())
        labels = {"Start anew", fmt::format("Resume at {} {}", lower_case(mode->traits.stage_word.value),
                                            saved->next_stage(context.game.sandbox().world()) + 1)};
    if (const auto index = button_row(labels))
        context.send(index == 0 ? match::Command(match::StartMatch{mode}) : match::ResumeMatch{mode});
    ImGui::PopID();
}

} // namespace

void play_tab(const Context& context) {
    if (const match::TurnController* turns = context.matches.turns()) {
        scorecard(context, turns->match(), turns->turn().stage);
        if (wide_button("Back to the sandbox")) context.send(match::LeaveMatch());
        help_on_hover("The game is kept, and this tab resumes it");
        return;
    }
    const Course& course = context.game.world().def().course;
    skill_row(context);
    controls_row(context);
    lineup_rows(context);
    for (const match::Mode* mode : match::modes())
        if (mode->stage_count(course) > 0) sport_rows(context, mode);
    if (course.name.empty())
        paragraph("This world has no course. Drop a course file on the window, or open the valley.");
}

} // namespace updraft::ui
