// What the player can do just now, for the bar of keys and for the touch controls.
#pragma once

#include "ui/context.hpp"

#include <string>
#include <vector>

namespace updraft::ui {

struct Hint {
    std::vector<Action> actions; // One, or two opposites.
    std::string meaning;
};

// The first is the way forward.
std::vector<Hint> phase_hints(const Context& context);

} // namespace updraft::ui
