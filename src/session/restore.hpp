// Adds what a backup holds to what is stored, in the background.
#pragma once

#include "session/services.hpp"

#include <string>

namespace updraft::session {

void restore_backup(Services& services, const std::string& file);

} // namespace updraft::session
