// Keys are bound by their place on the keyboard, so WASD is ZQSD on a French one.
#pragma once

#include "ui/context.hpp"

namespace updraft::app {

std::optional<game::Control> control_of(int key);
// For keys that act once, when pressed.
std::optional<game::Command> command_of(int key);

// The bodies on the number keys, from 1.
const std::vector<std::string>& numbered_bodies();

// Asks the keyboard layout, so GLFW must be running.
ui::KeyLabels key_labels();

} // namespace updraft::app
