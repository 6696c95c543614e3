#pragma once

#include "support/process.hpp"

#include <nlohmann/json.hpp>

namespace updraft::test {

// Throws, with the program's errors, unless it succeeds.
inline nlohmann::json sim_json(const std::string& arguments, const Words& more = {}) {
    const Finished finished = run_sim(arguments + " --json", more);
    if (finished.code != 0) throw std::runtime_error(finished.errors);
    return nlohmann::json::parse(finished.output);
}

} // namespace updraft::test
