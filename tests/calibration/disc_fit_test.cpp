#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "tools/calibration/disc_fit.hpp"
#include "tools/validation/rules_of_thumb.hpp"

namespace updraft::test {
namespace {

// If this fails, the measurements, the rules or the physics have changed: run updraft-calibrate.
TEST_CASE("The shipped golf disc constants are the fit's") {
    const calibration::DiscFit fit = calibration::refine_disc_mapping(fitted_disc_mapping, test_jobs());
    // The filmed releases start as stated, at a cost of over 400. A solver that stalls would change no
    // flight, but would not come down to the minimum.
    CHECK(fit.total_cost < 360);
    // Some constants can trade against others at almost no cost, so it is the flights that must agree.
    for (const validation::RuleOfThumb& rule : validation::rules_of_thumb()) {
        CAPTURE(rule.what);
        CHECK(rule.measure({fit.mapping}) == within(rule.margin, rule.measure({})));
    }
}

} // namespace
} // namespace updraft::test
