#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "tools/calibration/disc_fit.hpp"
#include "tools/calibration/least_squares.hpp"
#include "tools/validation/rules_of_thumb.hpp"

#include <vector>

namespace updraft::test {
namespace {

TEST_CASE("Least squares finds the bottom of Rosenbrock's valley") {
    const std::vector<double> found = calibration::minimise(
        [](const std::vector<double>& at) {
            return std::vector{10 * (at[1] - at[0] * at[0]), 1 - at[0]};
        },
        {-1.2, 1}, test_jobs());
    CHECK(found[0] == within(1e-4, 1));
    CHECK(found[1] == within(1e-4, 1));
}

// If this fails, the measurements, the rules or the physics have changed: run updraft-calibrate.
TEST_CASE("The shipped golf disc constants are the fit's") {
    const validation::Golfer refined{
        calibration::refine_disc_mapping(fitted_disc_mapping, test_jobs()).mapping};
    // Some constants can trade against others at almost no cost, so it is the flights that must agree.
    for (const validation::RuleOfThumb& rule : validation::rules_of_thumb()) {
        CAPTURE(rule.what);
        CHECK(rule.measure(refined) == within(rule.margin, rule.measure({})));
    }
}

} // namespace
} // namespace updraft::test
