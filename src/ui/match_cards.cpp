#include "ui/match_cards.hpp"

#include "core/geometry.hpp"
#include "sport/default_throws.hpp"
#include "ui/panels.hpp"
#include "ui/score_words.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>

namespace updraft::ui {
namespace {

using sport::Sport;

void pin_readouts(const Context& context, const game::Contest& contest) {
    const game::Game& game = context.game;
    const sport::Turn& turn = contest.turn();
    const glm::dvec2& from_m = game.player().place_m;
    if (contest.match().def().sport == Sport::Javelin) {
        const ThrowingLine& line = contest.match().course().javelin.value();
        const double room_m = -line.ahead_and_right_m(from_m).x;
        readout(room_m > 0 ? "Behind the line" : "Over the line", context.length(std::abs(room_m)));
    } else {
        const double rise_m = game.world().height_m(turn.target_m) - game.world().height_m(from_m);
        readout("Distance", context.length(glm::distance(from_m, turn.target_m)));
        readout(rise_m < 0 ? "Downhill" : "Uphill", context.length(std::abs(rise_m)));
    }
    const glm::dvec3 ahead = direction_of(heading_deg_of(turn.target_m - from_m));
    const glm::dvec3 wind_mps = game.wind_here_mps();
    const double behind_mps = glm::dot(wind_mps, ahead);
    const double rightward_mps = glm::dot(wind_mps, glm::cross(ahead, up));
    readout(behind_mps > 0 ? "Tailwind" : "Headwind", context.speed(std::abs(behind_mps)));
    readout(rightward_mps > 0 ? "From the left" : "From the right", context.speed(std::abs(rightward_mps)));
}

void centred(const std::string& words, ImU32 colour, ImFont* font = nullptr) {
    if (words.empty()) return;
    ImGui::PushFont(font != nullptr ? font : ImGui::GetFont());
    ImGui::SetCursorPosX(std::max((ImGui::GetWindowWidth() - ImGui::CalcTextSize(words.c_str()).x) / 2,
                                  ImGui::GetCursorPosX()));
    paragraph(words, colour);
    ImGui::PopFont();
}

void ruling_card(const Context& context, const game::Contest& contest) {
    const sport::Match& match = contest.match();
    const std::optional<sport::Turn> next = match.turn();
    const Verdict verdict =
        verdict_on(match, contest.turn(), contest.ruling().value(), context.settings.units);
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x / 2, scaled(58)}, ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({scaled(400), 0});
    ImGui::Begin("ruling", nullptr, card_flags | ImGuiWindowFlags_NoInputs);
    if (match.def().players() > 1) centred(match.player_name(contest.turn().player), muted_colour);
    centred(verdict.headline, accent_colour, large_font());
    centred(verdict.detail, text_colour);
    if (!next || next->stage != contest.turn().stage) {
        ImGui::Separator();
        scorecard(context, match);
    }
    if (!next) {
        ImGui::Separator();
        centred(result_words(match, context.settings.units), text_colour, large_font());
        if (context.club.is_new_best) centred("A personal best!", accent_colour, bold_font());
    }
    ImGui::End();
}

} // namespace

void MatchCards::draw(const Context& context, const game::Contest& contest, float top) {
    const sport::Match& match = contest.match();
    const sport::Turn& turn = contest.turn();
    const bool is_golf = match.def().sport == Sport::Golf;
    ImGui::SetNextWindowPos({scaled(12), top + scaled(6)});
    ImGui::SetNextWindowSize({scaled(214), 0});
    ImGui::Begin("turn", nullptr, card_flags | ImGuiWindowFlags_NoInputs);
    if (is_golf) {
        const Hole& hole = match.course().holes.at(turn.stage);
        text(fmt::format("{}  {}", turn.stage + 1, hole.name), accent_colour, bold_font());
        readout(match.player_name(turn.player),
                fmt::format("throw {}, par {}", turn.throws_so_far + 1, hole.par), text_colour);
    } else {
        text(sport_title(match.def().sport), accent_colour, bold_font());
        readout(match.player_name(turn.player),
                fmt::format("throw {} of {}", turn.stage + 1, sport::Match::attempts), text_colour);
    }
    if (context.game.phase() != game::Phase::Flight) pin_readouts(context, contest);
    if (is_golf) map_.draw(context, contest);
    ImGui::End();
    if (contest.ruling()) ruling_card(context, contest);
}

} // namespace updraft::ui
