// Exports all that the player has stored as one file, in the background.
#pragma once

#include "session/services.hpp"

namespace updraft::session {

void back_up(Services& services);

} // namespace updraft::session
