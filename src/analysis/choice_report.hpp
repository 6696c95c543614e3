#pragma once

#include "analysis/disc_choice.hpp"
#include "analysis/report.hpp"

namespace updraft::analysis {

// The rows of its table are in the order of the ranking.
Report report_of(const ChoiceQuestion& question, const std::vector<RankedDisc>& ranked, Units units);

} // namespace updraft::analysis
