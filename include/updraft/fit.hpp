#pragma once

#include <updraft/export.hpp>
#include <updraft/volley.hpp>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace updraft {

/// A release, and its first contact as it was measured from there. It needs the place or the distance.
struct UPDRAFT_API MeasuredThrow {
    Throw setup;                       ///< The fit keeps only the mass of its body.
    std::optional<glm::dvec2> place_m; ///< It landed this far east and north.
    std::optional<double> distance_m;  ///< This is used only if there is no place.
    std::optional<double> time_s;

    /// Returns how far a carry is from the measured place, or else from the measured distance.
    double miss_m(const FlightMark& carry) const;
};

struct DiscFit {
    static constexpr std::size_t fewest_throws = 10;
    static constexpr std::size_t most_throws = 1000;

    FlightNumbers numbers; ///< These are rounded to two decimals.
    /// The standard errors of speed, glide, turn and fade, from the throws alone.
    std::array<double, 4> errors{};
    /// False where the error is over a half, or over 1 for speed. Such a number leans on the start.
    std::array<bool, 4> is_determined{};

    /// The carry of each throw: with the starting numbers, with the fitted ones, and with numbers that were
    /// fitted without it. Each tenth of the throws is left out in turn.
    std::vector<FlightMark> before;
    std::vector<FlightMark> after;
    std::vector<FlightMark> left_out;
    /// The root mean square of those misses.
    double rms_before_m = 0;
    double rms_after_m = 0;
    double rms_left_out_m = 0;
};

/// Finds the flight numbers that best explain the throws, and of equally good ones the nearest to `start`.
/// Throws InputError if there are too few or too many, or one is not valid. After a stop, the answer means
/// nothing.
UPDRAFT_API DiscFit fit_disc(JobSystem& jobs, const FlightNumbers& start,
                             std::span<const MeasuredThrow> throws, const ProgressMonitor& monitor = {});

} // namespace updraft
