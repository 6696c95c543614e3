#include "app/quality_governor.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace updraft::test {
namespace {

using scene::QualityLevel;

struct GovernedDevice {
    std::array<double, 3> full_rates_hz; // It fills all its pixels this often at low, medium and high.
    double cap_hz = 60;

    // A frame that misses the display's beat waits for the next one.
    double frame_s(const app::QualityGovernor& governor) const {
        const double work_s = std::pow(governor.resolution_share(), 2) /
                              full_rates_hz.at(static_cast<std::size_t>(governor.level()));
        return std::max(std::ceil(work_s * 60) / 60, 1 / cap_hz);
    }

    // Returns the number of changes. Every fiftieth frame stalls.
    int play(app::QualityGovernor& governor, double duration_s) const {
        int changes = 0;
        int frame = 0;
        for (double time_s = 0; time_s < duration_s;) {
            const double taken_s = ++frame % 50 == 0 ? 0.25 : frame_s(governor);
            changes += governor.note_frame(taken_s) ? 1 : 0;
            time_s += taken_s;
        }
        return changes;
    }
};

TEST_CASE("Quality settles at the best level that a device keeps up with") {
    app::QualityGovernor quick(QualityLevel::Medium, 1);
    CHECK(GovernedDevice{{200, 200, 200}}.play(quick, 60) == 1);
    CHECK(quick.level() == QualityLevel::High);
    CHECK(quick.resolution_share() == 1);

    app::QualityGovernor middling(QualityLevel::Medium, 1);
    CHECK(GovernedDevice{{200, 100, 40}}.play(middling, 60) == 2);
    CHECK(middling.level() == QualityLevel::Medium);
    CHECK(middling.resolution_share() == 1);
}

TEST_CASE("A device that is slow at the lowest level draws fewer pixels, down to a limit") {
    app::QualityGovernor slow(QualityLevel::High, 1);
    const GovernedDevice device{{30, 10, 5}};
    device.play(slow, 30);
    CHECK(slow.level() == QualityLevel::Low);
    CHECK(slow.resolution_share() == 0.65);
    CHECK(device.frame_s(slow) < 0.017);

    GovernedDevice{{2, 1, 1}}.play(slow, 30);
    CHECK(slow.resolution_share() == 0.5);
}

TEST_CASE("A phone starts modestly, and gives up pixels before it gives up shadows") {
    app::QualityGovernor phone(scene::quality_for_renderer("Apple GPU"), 3);
    CHECK(phone.level() == QualityLevel::Medium);
    CHECK(phone.resolution_share() == 0.5);
    GovernedDevice{{400, 200, 100}}.play(phone, 30);
    CHECK(phone.resolution_share() == 1);

    GovernedDevice{{80, 40, 20}}.play(phone, 30);
    CHECK(phone.level() == QualityLevel::High);
    CHECK(phone.resolution_share() == 0.5);
}

TEST_CASE("A cap of 30 frames a second is not taken for a slow device") {
    app::QualityGovernor governor(QualityLevel::Medium, 3);
    CHECK(GovernedDevice{{400, 200, 100}, 30}.play(governor, 600) == 2);
    CHECK(governor.level() == QualityLevel::Medium);
    CHECK(governor.resolution_share() == 0.5);

    GovernedDevice{{400, 200, 100}}.play(governor, 30);
    CHECK(governor.level() == QualityLevel::High);
    GovernedDevice{{400, 200, 100}, 30}.play(governor, 30);
    CHECK(governor.level() == QualityLevel::High);
    CHECK(governor.resolution_share() == 1);
}

TEST_CASE("Under a cap, a slow device gives up only what keeps it from the cap") {
    app::QualityGovernor governor(QualityLevel::High, 1);
    GovernedDevice{{100, 35, 18}, 30}.play(governor, 60);
    CHECK(governor.level() == QualityLevel::Medium);
}

TEST_CASE("A device that only reaches 30 frames a second is not taken for a capped one") {
    app::QualityGovernor governor(QualityLevel::High, 1);
    GovernedDevice{{100, 50, 35}}.play(governor, 30);
    CHECK(governor.level() == QualityLevel::Low);
    CHECK(governor.resolution_share() == 1);
}

TEST_CASE("A slow spell is not held against a device for good, and a step that stays slow is seldom tried") {
    app::QualityGovernor governor(QualityLevel::High, 1);
    GovernedDevice{{25, 25, 25}}.play(governor, 8);
    CHECK(governor.level() == QualityLevel::Low);
    GovernedDevice{{200, 200, 200}}.play(governor, 120);
    CHECK(governor.level() == QualityLevel::High);

    CHECK(GovernedDevice{{200, 100, 25}}.play(governor, 1800) <= 9);
}

} // namespace

} // namespace updraft::test
