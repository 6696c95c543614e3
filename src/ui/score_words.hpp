// Scores and rulings, as a player would say them.
#pragma once

#include "formats/units.hpp"
#include "sport/match.hpp"

#include <string>

namespace updraft::ui {

const char* sport_title(sport::Sport sport);
std::string standing_words(sport::Sport sport, double standing, Units units);

struct Verdict {
    std::string headline;
    std::string detail;
};

// Of a ruling that the match already holds.
Verdict verdict_on(const sport::Match& match, const sport::Turn& turn, const sport::Ruling& ruling,
                   Units units);
// Of a match that is over.
std::string result_words(const sport::Match& match, Units units);

} // namespace updraft::ui
