// The release that a question about the bag starts from.
#pragma once

#include "game/settings.hpp"
#include "lab/lab.hpp"

namespace updraft::lab {

// Returns the style that the player threw most in the import that is in use, or else their hand's backhand.
Style usual_style(const Lab& lab, const game::Settings& settings);
// Returns the same grip in the player's hand, unless the import has it only in the other.
Style in_players_hand(Style grip, const Lab& lab, const game::Settings& settings);

// Choose gets the hardest imported throw in that style, and the others a typical one. With no such
// throws, it is a drive at the skill's top speed.
Release players_release(Analyse::Topic topic, Style style, const Lab& lab, const game::Settings& settings);

} // namespace updraft::lab
