#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "tools/calibration/disc_fit.hpp"
#include "tools/validation/rules_of_thumb.hpp"

#include <cmath>
#include <string>
#include <vector>

namespace updraft::test {
namespace {

// Some constants can trade against others at almost no cost, so it is the flights that are compared.
std::vector<std::string> flights_unlike_the_shipped(const DiscMapping& mapping) {
    std::vector<std::string> names;
    for (const validation::RuleOfThumb& rule : validation::rules_of_thumb())
        if (!(std::abs(rule.measure({mapping}) - rule.measure({})) <= rule.margin))
            names.push_back(rule.what);
    return names;
}

// If this fails, the measurements, the rules or the physics have changed: run updraft-calibrate.
TEST_CASE("The shipped golf disc constants are the fit's") {
    // The fit starts a little way off, so that one which stalls cannot pass.
    DiscMapping start = fitted_disc_mapping;
    start.drag_of_fast_disc *= 1.1;
    REQUIRE(!flights_unlike_the_shipped(start).empty());
    CHECK(flights_unlike_the_shipped(calibration::refine_disc_mapping(start, test_jobs()).mapping) ==
          std::vector<std::string>());
}

} // namespace
} // namespace updraft::test
