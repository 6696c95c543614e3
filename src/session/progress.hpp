#pragma once

#include <string>

namespace updraft::session {

// Of slow work that the player is waiting for.
struct Progress {
    std::string words;
    double share = 0; // From 0 to 1.
};

} // namespace updraft::session
