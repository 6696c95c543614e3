// Layouts for gamepads that are newer than GLFW's own list, in the form that SDL and Steam use.
#pragma once

#include "game/messages.hpp"

#include <string>

namespace updraft::app {

// Reads gamecontrollerdb.txt beside the settings, the file SDL_GAMECONTROLLERCONFIG_FILE, and the variable
// SDL_GAMECONTROLLERCONFIG. A later line wins. A file that cannot be read gives an error message.
std::string user_gamepad_mappings(game::Messages& messages);
// Tells the player what to do about a gamepad that has no layout.
std::string unknown_gamepad_notice(const std::string& name, const std::string& guid);

} // namespace updraft::app
