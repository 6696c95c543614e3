// Keys are bound by their place on the keyboard, so WASD is ZQSD on a French one.
#pragma once

#include "screens/actions.hpp"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace updraft::app {

// GLFW's key codes by the name of the action, where they are not the usual ones. 0 is no key.
using ChosenKeys = std::map<std::string, int>;

// A key may do one thing while walking and another while aiming.
std::vector<screens::Action> actions_of(const ChosenKeys& chosen, int key);
// An action that had this key gets the one that is given up, if that is free.
ChosenKeys rebound(ChosenKeys chosen, const screens::Action& action, int key);
// Returns the keys with A and D rebound, so that they step sideways or else float.
ChosenKeys with_a_and_d(const ChosenKeys& chosen, bool steps);
// The player's keys, and for the rest the window's own. Where the player has given such a key, or the key of
// an action that is newer than their settings, to something else, the action gets none.
ChosenKeys keys_in_use(const ChosenKeys& chosen, ChosenKeys own);
// `key_name` asks the keyboard's layout, as Window's does.
screens::KeyLabels key_labels(const ChosenKeys& chosen, const std::function<std::string(int key)>& key_name);

} // namespace updraft::app
