// Opens the files and the links that the player names. Each is read in the background.
#pragma once

#include "session/services.hpp"

#include <string>

namespace updraft::session {

// Handles a request to open, list, import, export, rename or delete something, and ignores any other.
void use_files(Services& services, const Command& request);
// Reads a body's file again after it has been saved. A match keeps the bodies that it began with.
void reload_body(Services& services, const std::string& id);

} // namespace updraft::session
