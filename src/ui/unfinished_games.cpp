// The games that can be resumed: their list in the Play tab, and the card that offers the latest.
#include "formats/text.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

namespace updraft::ui {
namespace {

std::string stage_words(const match::Unfinished& saved) {
    return fmt::format("{} {}", lower_case(saved.def.mode->traits.stage_word.value), saved.next_stage() + 1);
}

std::string kind_words(const match::MatchDef& def) {
    constexpr std::array kinds{"", " practice", " daily round", " challenge"};
    return def.mode->traits.title.value + std::string(kinds.at(static_cast<std::size_t>(def.kind())));
}

// Such as "Disc golf, hole 2: Player 1, Kestrel".
std::string game_words(const match::Unfinished& saved) {
    const match::MatchDef& def = saved.def;
    std::vector<std::string> names(def.players());
    for (int player = 0; player < def.players(); ++player) names[player] = def.player_name(player);
    return fmt::format("{}, {}{}", kind_words(def), stage_words(saved),
                       names.size() > 1 ? ": " + joined(names) : "");
}

std::string time_words(const match::Unfinished& saved) {
    return saved.time.empty() ? "" : fmt::format(" It was last played on {}.", saved.time.substr(0, 16));
}

// The scores come from the rulings alone, so that they can be seen when the layout has gone.
void score_rows(const match::Unfinished& saved) {
    for (int player = 0; player < saved.def.throwers(); ++player) {
        std::map<int, double> by_stage;
        for (const match::Ruling& ruling : saved.rulings)
            if (ruling.player == player) by_stage[ruling.stage] += ruling.score;
        std::vector<std::string> scores;
        scores.reserve(by_stage.size());
        for (const auto& [stage, score] : by_stage) scores.push_back(fmt::format("{:g}", score));
        if (!scores.empty())
            paragraph(fmt::format("{}, by {}: {}", saved.def.player_name(player),
                                  lower_case(saved.def.mode->traits.stage_word.value), joined(scores)));
    }
}

} // namespace

const char* leaving_words(const Context& context) {
    return context.matches.are_records_kept()
               ? "A game that you leave or start again is kept, and the Play tab resumes it."
               : "This game is not being stored, so it can be resumed only until Updraft is closed.";
}

void PlayTab::draw_unfinished(const Context& context, const match::Venue& here) {
    const match::Records& records = context.matches.records();
    const std::vector<match::Unfinished>& games = records.unfinished;
    if (games.empty() ||
        !section(fmt::format("Unfinished games ({})###unfinished", games.size()).c_str(), false))
        return;
    if (records.find_unfinished(selected_match_id_) == nullptr) selected_match_id_ = games.back().id;
    scrolling_list("unfinished", games.size(), [&](std::size_t row) {
        const match::Unfinished& saved = games[games.size() - 1 - row];
        if (list_item(venue_words(context, saved.venue),
                      saved.time.empty() ? stage_words(saved) : saved.time.substr(5, 11),
                      saved.id == selected_match_id_))
            selected_match_id_ = saved.id;
    });
    const match::Unfinished& saved = *records.find_unfinished(selected_match_id_);
    const bool is_other_layout = saved.venue.is_of_course(here) && !saved.venue.is(here);
    const std::string words =
        fmt::format("{}, at {}{}.{}", game_words(saved), venue_words(context, saved.venue),
                    is_other_layout ? " on another layout" : "", time_words(saved));
    paragraph(words, text_colour);
    score_rows(saved);
    const std::optional<std::size_t> chosen = button_row({"Resume it", "Delete"});
    if (chosen == 0U) context.send(match::ResumeMatch{saved.id});
    if (chosen == 1U)
        context.status.question = {"Delete the game?", words + " It will be gone for good.", "Delete it",
                                   match::DeleteMatch{saved.id}};
}

float GameOffer::draw(const Context& context, const glm::vec2& corner) {
    const match::Unfinished* saved = context.matches.match_from_before();
    // Someone who throws in the sandbox has chosen that instead.
    is_declined_ = is_declined_ || context.game.phase() == game::Phase::Flight;
    if (saved == nullptr || is_declined_ || context.lab.replay || context.game.phase() != game::Phase::Walk)
        return corner.y;
    ImGui::SetNextWindowPos(to_imgui(corner));
    ImGui::SetNextWindowSize({scaled(status_card_width), 0});
    ImGui::Begin("offer", nullptr, card_flags);
    text("Unfinished game", accent_colour, bold_font());
    paragraph(venue_words(context, saved->venue), text_colour);
    paragraph(game_words(*saved));
    const std::optional<std::size_t> chosen = button_row({"Continue", "Not now"}, 0);
    if (chosen == 0U) context.send(match::ResumeMatch{saved->id});
    is_declined_ = chosen == 1U;
    return end_card();
}

} // namespace updraft::ui
