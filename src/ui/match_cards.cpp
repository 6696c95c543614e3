#include "ui/match_cards.hpp"

#include "core/geometry.hpp"
#include "formats/text.hpp"
#include "match/round_code.hpp"
#include "ui/panels.hpp"
#include "ui/sharing.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace updraft::ui {
namespace {

constexpr ImU32 aimed_colour = IM_COL32(140, 217, 255, 255);

void pin_readouts(const Context& context, const match::TurnController& turns) {
    const game::Game& game = context.game;
    const match::Turn& turn = turns.turn();
    const glm::dvec2& from_m = game.player().place_m;
    if (const ThrowingLine* line = turns.foul_line()) {
        const double room_m = -line->ahead_and_right_m(from_m).x;
        readout(room_m > 0 ? "Behind the line" : "Over the line", context.length(std::abs(room_m)));
    } else {
        const double rise_m = game.world().height_m(turn.target_m) - game.world().height_m(from_m);
        readout("Distance", context.length(glm::distance(from_m, turn.target_m)));
        readout(rise_m < 0 ? "Downhill" : "Uphill", context.length(std::abs(rise_m)));
    }
    if (is_compact()) return; // The wind's dial has to do.
    const glm::dvec3 ahead = direction_of(heading_deg_of(turn.target_m - from_m));
    const glm::dvec3 wind_mps = game.wind_here_mps();
    const double behind_mps = glm::dot(wind_mps, ahead);
    const double rightward_mps = glm::dot(wind_mps, glm::cross(ahead, up));
    readout(behind_mps > 0 ? "Tailwind" : "Headwind", context.speed(std::abs(behind_mps)));
    readout(rightward_mps > 0 ? "From the left" : "From the right", context.speed(std::abs(rightward_mps)));
}

void centred(const std::string& words, ImU32 colour, ImFont* font = nullptr) {
    if (words.empty()) return;
    push_font(font);
    ImGui::SetCursorPosX(std::max((ImGui::GetWindowWidth() - ImGui::CalcTextSize(words.c_str()).x) / 2,
                                  ImGui::GetCursorPosX()));
    paragraph(words, colour);
    ImGui::PopFont();
}

std::string result_words(const match::Match& match, Units units) {
    const std::vector<int> leaders = match.leaders();
    const std::string standing = match.mode().standing_words(match.standing(leaders.front()), units);
    if (match.def().players() == 1) return "Finished: " + standing;
    std::vector<std::string> names(leaders.size());
    std::ranges::transform(leaders, names.begin(), [&](int player) { return match.player_name(player); });
    return fmt::format("{} {}: {}", joined(names, " and "), leaders.size() > 1 ? "tied" : "won", standing);
}

void final_rows(const Context& context, const match::Match& match) {
    ImGui::Separator();
    centred(result_words(match, context.settings.units), text_colour, large_font());
    if (context.matches.is_new_best()) centred("A personal best!", accent_colour, bold_font());
    if (match.def().is_trial) {
        const std::optional<std::size_t> chosen = button_row({"Play again", way_back(context)});
        if (chosen == 0U) context.send(match::RestartMatch());
        if (chosen == 1U) context.send(match::LeaveMatch());
        return;
    }
    // With more people, the history has each one's.
    if (match.def().people > 1) return;
    std::vector<std::string> counts;
    for (const match::Tally& tally : match.mode().tallies(match, 0, context.settings.units))
        counts.push_back(fmt::format("{} {}/{}", tally.name, tally.count, tally.out_of));
    if (match.mode().hole(match.course(), 0) != nullptr) centred(joined(counts, "   "), muted_colour);
    const std::optional<std::size_t> chosen = button_row({"Play again", "Challenge a friend"});
    if (chosen == 0U) context.send(match::RestartMatch());
    if (chosen == 1U) copy_round(context, match::round_code(match::shared_round(match, 0)));
}

} // namespace

float ruling_card(const Context& context, const match::TurnController& turns, const glm::vec2& corner,
                  float width) {
    const match::Match& match = turns.match();
    const std::optional<match::Turn> next = match.turn();
    const match::Announcement verdict =
        match.mode().ruling_words(match, turns.turn(), turns.ruling().value(), context.settings.units);
    ImGui::SetNextWindowPos(to_imgui(corner));
    ImGui::SetNextWindowSize({width, 0});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin("ruling", nullptr, card_flags | (next ? ImGuiWindowFlags_NoInputs : 0));
    if (match.def().players() > 1)
        centred(match.player_name(turns.turn().player), player_ink(turns.turn().player));
    centred(verdict.headline, accent_colour, large_font());
    centred(verdict.detail, text_colour);
    if (turns.review())
        centred(
            match::cost_words(match, turns.turn(), *turns.ruling(), *turns.review(), context.settings.units),
            aimed_colour);
    if (!next || next->stage != turns.turn().stage) {
        ImGui::Separator();
        scorecard(context, match, turns.turn().stage);
    }
    if (!next) final_rows(context, match);
    return end_card();
}

bool MatchCards::has_room_for_map() { return !is_compact() && ImGui::GetIO().DisplaySize.y > scaled(640); }

void MatchCards::draw_map(const Context& context, const match::TurnController& turns) {
    if (turns.hole()) map_.draw(context, turns);
}

float MatchCards::draw(const Context& context, const match::TurnController& turns, const glm::vec2& corner) {
    const match::Match& match = turns.match();
    const match::Turn& turn = turns.turn();

    ImGui::SetNextWindowPos(to_imgui(corner));
    ImGui::SetNextWindowSize({scaled(status_card_width), 0});
    ImGui::Begin("turn", nullptr, card_flags | ImGuiWindowFlags_NoInputs);
    const match::Announcement words = match.mode().turn_words(match, turn);
    text(words.headline, accent_colour, bold_font());
    readout(match.player_name(turn.player), words.detail, player_ink(turn.player));
    if (turn.stage > match.def().first_stage && !is_compact())
        readout("So far", match.mode().standing_words(match.standing(turn.player), context.settings.units));
    if (context.game.phase() != game::Phase::Flight) pin_readouts(context, turns);
    for (int player = 0; player < match.def().players() && !is_compact(); ++player)
        if (match.def().players() > 1 && turn.stage > match.def().first_stage && player != turn.player)
            readout(match.player_name(player),
                    match.mode().standing_words(match.standing(player), context.settings.units),
                    player_ink(player));
    if (has_room_for_map()) draw_map(context, turns);
    return end_card();
}

} // namespace updraft::ui
