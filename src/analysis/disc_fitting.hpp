// The flight numbers that a thrower's disc really has.
#pragma once

#include "analysis/report.hpp"
#include "options/throw_reader.hpp"

#include <array>

namespace updraft::analysis {

constexpr std::array<const char*, 4> flight_number_names{"speed", "glide", "turn", "fade"};

struct FittedDisc {
    FlightNumbers start;
    DiscFit fit;
    std::shared_ptr<const Body> body; // The body has the start's mass and colour.
};

// A fit is poor if its misses are so large that they come from the measurements, and not from the disc.
bool is_poor(const Measurements& measured, const DiscFit& fit);
constexpr const char* poor_fit_words =
    "No disc flies like these throws. Check the units, the hand, the wind, and that east is to the right.";

// Starts from the throws' own body. Throws InputError if that has no flight numbers, and as `fit_disc` does.
FittedDisc fit_measurements(JobSystem& jobs, const Measurements& measured, const std::string& name,
                            const ProgressMonitor& monitor);
Report report_of(const Measurements& measured, const FittedDisc& fitted, Units units);

} // namespace updraft::analysis
