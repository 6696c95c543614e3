// Starts, resumes and leaves scored games.
#include "ui/panels.hpp"
#include "ui/score_words.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace updraft::ui {
namespace {

void lineup_rows(const Context& context) {
    const game::Lineup& lineup = context.club.lineup;
    constexpr int most = sport::MatchDef::most_players;
    row_label("People");
    if (const auto index = button_row({"1", "2", "3", "4"}, lineup.people - 1)) {
        const int people = static_cast<int>(*index) + 1;
        context.order(game::Lineup{people, std::min(lineup.computers, most - people)});
    }
    ImGui::PushID("computers");
    row_label("Computer");
    if (const auto index = button_row({"0", "1", "2", "3"}, lineup.computers)) {
        const auto computers = static_cast<int>(*index);
        context.order(game::Lineup{std::min(lineup.people, most - computers), computers});
    }
    ImGui::PopID();
}

void sport_rows(const Context& context, sport::Sport sport) {
    const std::string venue = sport::venue_of(context.game.world());
    const sport::Records& records = context.club.records;
    ImGui::PushID(static_cast<int>(sport));
    heading(sport_title(sport));
    const std::optional<double> best = records.best(venue, sport, context.settings.skill);
    readout("Your best at this skill",
            best ? standing_words(sport, *best, context.settings.units) : "none yet");
    std::vector<std::string> labels{"Start"};
    if (const sport::Unfinished* saved = records.find_unfinished(venue, sport);
        saved && !saved->rulings.empty())
        labels = {"Start anew", fmt::format("Resume at {} {}", sport == sport::Sport::Golf ? "hole" : "throw",
                                            saved->rulings.back().stage + 1)};
    if (const auto index = button_row(labels))
        context.order(index == 0 ? game::ClubCommand(game::Invitation{sport}) : game::ResumeMatch{sport});
    ImGui::PopID();
}

} // namespace

void play_tab(const Context& context) {
    if (const std::optional<game::Contest>& contest = context.club.contest) {
        scorecard(context, contest->match());
        if (ImGui::Button("Back to the sandbox", {-1, 0})) context.order(game::LeaveMatch());
        help_on_hover("The game is kept, and this tab resumes it");
        return;
    }
    const Course& course = context.game.world().def().course;
    skill_row(context);
    lineup_rows(context);
    for (const sport::Sport sport : {sport::Sport::Golf, sport::Sport::Javelin, sport::Sport::Targets})
        if (sport::has_grounds(course, sport)) sport_rows(context, sport);
    if (course.name.empty())
        paragraph("This world has no course. Drop a course file on the window, or open the valley.");
}

} // namespace updraft::ui
