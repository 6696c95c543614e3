// What the player can do just now, for the bar of keys and for the touch controls.
#pragma once

#include "session/panels/form.hpp"

#include <vector>

namespace updraft::session {

using Hints = std::vector<screens::Hint>;

// Returns the hints for aiming or for setting the power.
Hints aiming_hints(const game::Stance& stance);
// The first of `hints` is the way forward. `more_keys` are for a keyboard alone, and `menu` for fingers
// alone.
void add_hints(const Form& form, screens::Screen& screen, Hints hints, const Hints& more_keys = {},
               const Hints& menu = {{{game::Press::NextCamera}, "Camera"}});

} // namespace updraft::session
