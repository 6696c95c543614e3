#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "support/scenes.hpp"

#include <utility>
#include <vector>

namespace updraft::test {
namespace {

constexpr FlightNumbers stamped{11, 5, -1, 3};

// Returns throws of a worn disc, measured with a tape that errs by `noise_m`.
std::vector<MeasuredThrow> field_session(int count, double noise_m) {
    QuickRandom random(3);
    std::vector<MeasuredThrow> throws;
    for (int i = 0; i < count; ++i) {
        const double speed_mps = 17 + 9 * random.uniform();
        const Throw setup = throw_of("10/5/-2.5/2", {.speed_mps = speed_mps,
                                                     .spin_rpm = 41 * speed_mps,
                                                     .launch_deg = 6 + 9 * random.uniform(),
                                                     .hyzer_deg = -5 + 25 * random.uniform()});
        const FlightMark carry = fly(setup).carry.value();
        throws.push_back({setup, glm::dvec2{carry.east_m + noise_m * random.normal(),
                                            carry.north_m + noise_m * random.normal()}});
    }
    return throws;
}

TEST_CASE("A fit finds the numbers that made exact throws") {
    const DiscFit fit = fit_disc(test_jobs(), stamped, field_session(20, 0));
    CHECK(fit.numbers.speed == within(0.1, 10));
    CHECK(fit.numbers.glide == within(0.1, 5));
    CHECK(fit.numbers.turn == within(0.1, -2.5));
    CHECK(fit.numbers.fade == within(0.1, 2));
    CHECK(fit.rms_before_m > 10);
    CHECK(fit.rms_left_out_m < 0.2);
    CHECK(fit.is_determined == std::array{true, true, true, true});
}

TEST_CASE("A fit to noisy throws is within its own errors, and does worse on the throws that it left out") {
    const std::vector<MeasuredThrow> throws = field_session(14, 1.5);
    const DiscFit fit = fit_disc(test_jobs(), stamped, throws);
    CHECK(fit.numbers.turn == within(3 * fit.errors[2], -2.5));
    CHECK(fit.numbers.fade == within(3 * fit.errors[3], 2));
    // More glide also turns a disc, so a few throws tell the two apart only roughly.
    CHECK(fit.errors[2] < 1);
    CHECK(fit.rms_after_m == within(0.8, 2));
    CHECK(fit.rms_left_out_m > 1.05 * fit.rms_after_m);
    SerialJobs one_thread;
    CHECK(fit_disc(one_thread, stamped, throws).numbers == fit.numbers);
}

TEST_CASE("One throw made ten times determines no number") {
    MeasuredThrow measured = field_session(1, 0).front();
    measured.distance_m = glm::length(std::exchange(measured.place_m, std::nullopt).value());
    const DiscFit fit = fit_disc(test_jobs(), stamped, std::vector(10, measured));
    CHECK(fit.is_determined == std::array{false, false, false, false});
    CHECK(fit.rms_after_m < 0.5);
}

TEST_CASE("A fit refuses too few throws and a throw with no landing") {
    std::vector<MeasuredThrow> throws = field_session(9, 0);
    CHECK_THROWS_WITH(fit_disc(test_jobs(), stamped, throws), mentions("there are 9"));
    throws.push_back({throws[0].setup});
    CHECK_THROWS_WITH(fit_disc(test_jobs(), stamped, throws), mentions("place or a distance"));
}

} // namespace
} // namespace updraft::test
