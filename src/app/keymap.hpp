// Keys are bound by their place on the keyboard, so WASD is ZQSD on a French one.
#pragma once

#include "ui/actions.hpp"

#include <map>
#include <string>
#include <vector>

namespace updraft::app {

// GLFW's key codes by the name of the action, where they are not the usual ones. 0 is no key.
using ChosenKeys = std::map<std::string, int>;

// A key may do one thing while walking and another while aiming.
std::vector<ui::Action> actions_of(const ChosenKeys& chosen, int key);
// An action that had this key gets the one that is given up, if that is free.
ChosenKeys rebound(ChosenKeys chosen, const ui::Action& action, int key);
// The preset in which A and D step sideways.
ChosenKeys stepping_keys();
// Asks the keyboard layout, so GLFW must be running.
ui::KeyLabels key_labels(const ChosenKeys& chosen = {});

} // namespace updraft::app
