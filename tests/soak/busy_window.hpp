// One of two games on one home. It edits, saves and reloads at random, until it is killed.
#pragma once

#include <updraft/jobs.hpp>

#include <cstdint>
#include <string>

namespace updraft::test {

// Prints a line for each thing that the game reports as saved, and before each that it is about to destroy on
// purpose. `Ledger` reads those lines.
[[noreturn]] void play_until_killed(const std::string& home, int window, std::uint32_t seed, JobSystem& jobs);

} // namespace updraft::test
