// What the player can do just now, for the bar of keys, the touch controls and the tip.
#pragma once

#include "session/panels/form.hpp"

#include <string>
#include <vector>

namespace updraft::session {

using Hints = std::vector<screens::Hint>;

// Returns the hints for aiming or for setting the power.
Hints aiming_hints(const game::Stance& stance);
// The first of `hints` is the way forward. `more_keys` are for a keyboard alone, and `menu` for fingers
// alone.
void add_hints(const Form& form, screens::Screen& screen, Hints hints, const Hints& more_keys = {},
               const Hints& menu = {{{game::Press::NextCamera}, "Camera"}});

// The sandbox gives one line of advice: for a newcomer, at a tee or at a basket.
class Tips {
public:
    // A newcomer's tip counts as seen when the phase that showed it ends.
    void update(const Form& form);
    // Returns nothing if there is no advice just now.
    static std::string current(const Form& form);

private:
    bool is_showing_ = false;
};

} // namespace updraft::session
