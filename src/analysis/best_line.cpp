#include "analysis/best_line.hpp"

#include <updraft/sweep.hpp>

#include <cmath>
#include <limits>

namespace updraft::analysis {

BestLine best_line_of(JobSystem& jobs, const Throw& setup) {
    constexpr std::size_t hyzers = 41;
    constexpr std::size_t flat = 17; // This is the index of no hyzer, at the launch of 10 degrees below.
    constexpr std::size_t usual_launch = 3;
    constexpr std::size_t slack = 2;
    Throw field{.body = setup.body, .release = setup.release, .air = setup.air};
    field.release.heading_deg = field.air.wind_mps = 0;
    const Sweep sweep(field, {vary("launch", 4, 20, 9), vary("hyzer", -34, 46, hyzers)});
    Volley volley(jobs);
    const std::vector<Landing> landings = sweep.fly(volley, 0, sweep.size());
    const auto carry = [&](std::size_t index) { return landings[index].carry.value_or(FlightMark()); };

    std::size_t best = slack;
    double most_m = -std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < landings.size(); ++index) {
        if (index % hyzers < slack || index % hyzers + slack >= hyzers) continue;
        double total_m = 0;
        for (std::size_t near = index - slack; near <= index + slack; ++near)
            total_m += carry(near).north_m - 0.7 * std::abs(carry(near).east_m);
        if (total_m <= most_m) continue;
        most_m = total_m;
        best = index;
    }
    const double right_m = carry(usual_launch * hyzers + flat).east_m;
    return {std::round(sweep.value(best, 0)), std::round(sweep.value(best, 1)) + 0.0, carry(best).north_m,
            spins_clockwise(setup.release.style) ? -right_m : right_m};
}

} // namespace updraft::analysis
