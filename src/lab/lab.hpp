// The flight lab's state, which the scene and the overlay read.
#pragma once

#include "lab/advisor.hpp"
#include "lab/logbook.hpp"
#include "lab/replay.hpp"

#include <optional>
#include <string>
#include <vector>

namespace updraft::lab {

struct Lab {
    explicit Lab(JobSystem& jobs) : advisor(jobs) {}

    Logbook logbook;
    std::optional<Replay> replay;
    Advisor advisor;
    std::optional<Spread> imported_spread;
    bool uses_imported_spread = false;
    int import_count = 0;
    std::vector<std::string> import_notes; // The last import's bad rows and unused columns.
};

} // namespace updraft::lab
