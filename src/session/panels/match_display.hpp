// What is on screen during a match. A player's figures are always shown, and the numbers behind them on
// request.
#pragma once

#include "match/turn_controller.hpp"
#include "session/panels/form.hpp"

#include <string>

namespace updraft::session {

// Adds the figures, the hole's map, the ruling, the discs, the swing's gauge and the tip. Add any panel
// first.
void add_match_display(Form& form, screens::Screen& screen, const match::TurnController& turns);
// Adds the wind's parts, and the release as it is set or as it was thrown.
void number_rows(Form& form, const match::TurnController& turns);
std::string standing_of(const Form& form, const match::Match& match, int player);
screens::Scorecard scorecard(const match::TurnController& turns, Units units);

// Returns the swing's tolerances for the throw in hand.
game::Tolerance tolerance_in(const match::TurnController& turns);

} // namespace updraft::session
