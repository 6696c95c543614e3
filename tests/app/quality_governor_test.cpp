#include "app/quality_governor.hpp"
#include "support/catch.hpp"

#include <array>

namespace updraft::test {
namespace {

using scene::QualityLevel;

// Plays for a minute on a device with these frame rates at low, medium and high. Returns the changes.
int changes_in_a_minute(app::QualityGovernor& governor, const std::array<double, 3>& rates_hz) {
    int changes = 0;
    int frame = 0;
    for (double time_s = 0; time_s < 60;) {
        const bool stalls = ++frame % 50 == 0;
        const double frame_s = stalls ? 0.25 : 1 / rates_hz.at(static_cast<std::size_t>(governor.level()));
        changes += governor.note_frame(frame_s) ? 1 : 0;
        time_s += frame_s;
    }
    return changes;
}

TEST_CASE("Quality settles at the best level that a device keeps up with") {
    app::QualityGovernor slow(QualityLevel::High);
    CHECK(changes_in_a_minute(slow, {20, 10, 5}) == 2);
    CHECK(slow.level() == QualityLevel::Low);

    app::QualityGovernor quick(QualityLevel::Medium);
    CHECK(changes_in_a_minute(quick, {60, 60, 60}) == 1);
    CHECK(quick.level() == QualityLevel::High);

    app::QualityGovernor middling(QualityLevel::Medium);
    CHECK(changes_in_a_minute(middling, {60, 60, 30}) == 2);
    CHECK(middling.level() == QualityLevel::Medium);
}

} // namespace

} // namespace updraft::test
