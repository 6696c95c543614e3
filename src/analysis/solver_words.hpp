#pragma once

#include "formats/units.hpp"

#include <updraft/solve.hpp>

#include <string>

namespace updraft::analysis {

// How long the programs let the solver search, unless they are told otherwise.
constexpr double solver_time_limit_s = 20;

// What an answer that does not reach its goal fails to do, as words that follow "no throw".
std::string shortfall_text(const Goal& goal, const Solution& best, Units units);

} // namespace updraft::analysis
