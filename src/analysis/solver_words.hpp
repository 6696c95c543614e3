#pragma once

#include "formats/units.hpp"

#include <updraft/solve.hpp>

#include <string>

namespace updraft::analysis {

// The programs let the solver search this long, unless they are told otherwise.
constexpr double solver_time_limit_s = 20;

// Says what an answer that does not reach its goal fails to do, in words that follow "no throw".
std::string shortfall_text(const Goal& goal, const Solution& best, Units units);

} // namespace updraft::analysis
