#include "session/panels/leaderboard.hpp"

#include "match/mode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace updraft::session {
namespace {

void placing_row(Form& form, const match::Placing& line, const std::string& name, std::string score) {
    const screens::Ink ink = line.rival ? text_colour : accent_colour;
    form.add(screens::Readout{fmt::format("{}  {}", line.place, line.rival ? name : "You"), std::move(score),
                              line.rival ? muted_colour : ink, ink});
}

} // namespace

std::string ordinal(int place) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    return fmt::format("{}{}", place, endings.at(place < std::ssize(endings) ? place : 0));
}

std::string place_words(const std::vector<match::Placing>& board) {
    const int place = match::players_placing(board).place;
    return (std::ranges::count(board, place, &match::Placing::place) > 1 ? "Tied " : "") + ordinal(place);
}

std::string points_words(int points) { return fmt::format("{} point{}", points, points == 1 ? "" : "s"); }

void leaderboard_rows(Form& form, const match::Match& event, std::size_t most) {
    const std::vector<match::Placing> board = match::leaderboard_of(event);
    const std::ptrdiff_t own = &match::players_placing(board) - board.data();
    const std::ptrdiff_t others = std::min(static_cast<std::ptrdiff_t>(most), std::ssize(board)) - 1;
    const std::ptrdiff_t first = std::clamp<std::ptrdiff_t>(own - others / 2, 1, std::ssize(board) - others);
    for (std::ptrdiff_t index = 0; index < first + others; index = std::max(index + 1, first)) {
        const match::Placing& line = board.at(index);
        const std::size_t rival = line.rival.value_or(0);
        placing_row(form, line,
                    fmt::format("{} ({})", match::rivals.at(rival).name,
                                match::rival_rating(rival, event.def().tour.value().division)),
                    event.mode().standing_words(line.score, form.settings().units));
    }
}

void standings_rows(Form& form, const match::Tour& tour, int season) {
    for (const match::Placing& line : tour.standings_of(season))
        placing_row(form, line, match::rivals.at(line.rival.value_or(0)).name, points_words(line.score));
}

} // namespace updraft::session
