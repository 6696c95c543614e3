// Leaderboards and a season's standings, as rows.
#pragma once

#include "match/tour/tour.hpp"
#include "session/panels/form.hpp"

#include <string>
#include <vector>

namespace updraft::session {

// Returns words such as "3rd", or "Tied 3rd" if the board has another there.
std::string ordinal(int place);
std::string place_words(const std::vector<match::Placing>& board);
std::string points_words(int points);

// Adds at most `most` lines: the leader's, and those round the player's.
void leaderboard_rows(Form& form, const match::Match& event, std::size_t most = match::rivals.size() + 1);
void standings_rows(Form& form, const match::Tour& tour, int season);

} // namespace updraft::session
