#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <string>
#include <vector>

namespace updraft::ui {

void pause_menu(const Context& context, const match::TurnController& turns) {
    const match::Match& match = turns.match();
    begin_dialog("Paused", scaled(520));
    scorecard(context, match, turns.turn().stage);
    if (wide_button("Resume", true)) context.send(session::Shortcut::Menu);
    if (turns.hole() != nullptr) {
        if (context.game.phase() != game::Phase::Flight && wide_button("Fly over the hole"))
            context.send(session::Shortcut::FlyOver);
        if (!match.def().is_trial) hole_picker(context, match.mode());
    }
    std::vector<std::string> ways_out{"Start again", way_back(context)};
    if (context.host.can_quit) ways_out.emplace_back("Quit");
    const std::optional<std::size_t> chosen = button_row(ways_out);
    if (chosen == 0U) context.send(match::RestartMatch());
    if (chosen == 1U) context.send(match::LeaveMatch());
    if (chosen == 2U) context.status.action = WindowAction::Quit;
    if ((!is_compact() || !context.matches.are_records_kept()) && !match.def().is_trial)
        paragraph(leaving_words(context));
    ImGui::End();
}

} // namespace updraft::ui
