// What a person chooses before a scored throw: the disc, the grip, the tilt and the power.
#pragma once

#include "match/turn_controller.hpp"
#include "session/panels/form.hpp"

#include <string>

namespace updraft::session {

screens::DiscRow disc_row(const Form& form, const match::TurnController& turns);
screens::Grip grip_of(const game::Stance& stance, bool swings);
// Returns how the thrower's hand is changed between backhand and forehand.
game::SetStyle other_style(const game::Stance& stance);
// The turn must have advice.
std::string advice_words(const Form& form, const match::TurnController& turns);

} // namespace updraft::session
