#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

namespace updraft::ui {
namespace {

std::string cell_text(const match::Match& match, int player, int stage, Units units) {
    const std::optional<double> score = match.score(player, stage);
    return score ? match.mode().score_words(*score, *match.last_ruling(player, stage), units) : "";
}

} // namespace

void scorecard(const Context& context, const match::Match& match) {
    const match::Mode& mode = match.mode();
    const int columns = mode.traits.scorecard_columns;
    const float name_width = scaled(68);
    const float pitch = (ImGui::GetContentRegionAvail().x - name_width) / columns;
    for (int first = match.def().first_stage / columns * columns; first < match.stage_count();
         first += columns) {
        const auto row = [&](const std::string& name, ImU32 colour, const auto& cell_at) {
            const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
            small_text(corner, {0, 0}, name, colour);
            for (int stage = first; stage < std::min(first + columns, match.stage_count()); ++stage)
                small_text(corner + glm::vec2(name_width + pitch * (stage - first + 0.5F), 0), {0.5F, 0},
                           cell_at(stage), colour);
            ImGui::Dummy({1, scaled(12)});
        };
        row(mode.traits.stage_word.value, muted_colour, [](int stage) { return fmt::to_string(stage + 1); });
        if (mode.hole(match.course(), first) != nullptr)
            row("Par", muted_colour,
                [&](int stage) { return fmt::to_string(mode.hole(match.course(), stage)->par); });
        for (int player = 0; player < match.def().players(); ++player)
            row(match.player_name(player), text_colour,
                [&](int stage) { return cell_text(match, player, stage, context.settings.units); });
    }
    for (int player = 0; player < match.def().players(); ++player)
        readout(match.player_name(player),
                mode.standing_words(match.standing(player), context.settings.units), text_colour);
}

} // namespace updraft::ui
