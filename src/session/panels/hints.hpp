// What the player can do just now, for the bar of keys, the touch controls and the tip.
#pragma once

#include "session/panels/form.hpp"

#include <string>
#include <vector>

namespace updraft::session {

using Hints = std::vector<screens::Hint>;

// Returns the hints for aiming or for setting the power.
Hints aiming_hints(const game::Stance& stance);
// Adds the hints and the menu's button. The first hint is the way forward, and fingers get none of
// `more_keys`.
void add_hints(const Form& form, screens::Screen& screen, Hints hints, const Hints& more_keys);
screens::Hint camera_hint();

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
