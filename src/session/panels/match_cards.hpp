// What is on screen during a match: its cards, its scorecard, the swing's gauge and the tip.
#pragma once

#include "match/turn_controller.hpp"
#include "session/panels/form.hpp"

#include <string>

namespace updraft::session {

// The turn's card holds the hole's map if the window has room for it, and otherwise the Play tab does.
inline bool card_has_map(const screens::Display& display) {
    return !display.is_compact() && display.size.y > 640;
}

// The card of the last ruling ends with `final_rows`.
void add_match_cards(Form& form, screens::Screen& screen, const match::TurnController& turns,
                     const Callback<>& final_rows);
void centred_row(Form& form, std::string words, screens::Ink ink, Font font = Font::Plain);
screens::Scorecard scorecard(const match::TurnController& turns, Units units);
screens::SwingGauge swing_gauge(const match::TurnController& turns);
// Returns nothing if there is no advice just now.
std::string match_tip(const Form& form, const match::TurnController& turns);

} // namespace updraft::session
