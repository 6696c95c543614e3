// A program's commands and flags, its help, and its exit codes.
#pragma once

#include "options/arguments.hpp"

#include <updraft/jobs.hpp>

#include <functional>
#include <string>
#include <vector>

namespace updraft {

struct Flag {
    std::string name;  // The name has no dashes in front.
    std::string value; // The help shows this placeholder. A switch has none.
    std::string help;
    bool is_positional = false;
    bool may_repeat = false; // Each value counts, and not only the last.
};

struct Command {
    std::string name;
    std::string help;
    std::vector<Flag> flags;
    std::function<int(const Arguments&, JobSystem&)> run;
};

// Parses the arguments and runs `program`, or the subcommand that they name. It owns the job system,
// which has as many threads as the flag --threads says, or as there are cores. It reports errors on standard
// error, and returns the exit code: 2 for bad input, 1 for any other failure.
int run_program(const Command& program, const std::vector<Command>& subcommands, int argc,
                const char* const* argv);

} // namespace updraft
