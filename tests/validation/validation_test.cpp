#include "support/catch.hpp"
#include "tools/validation/validation.hpp"

#include <cmath>

namespace updraft::validation {
namespace {

TEST_CASE("Every target of the validation page holds") {
    const Section section = GENERATE(from_range(sections())).make();
    REQUIRE_FALSE(section.lines.empty());
    for (const Line& line : section.lines) {
        CAPTURE(section.title, line.what, line.result, line.tolerance);
        if (line.holds) CHECK(*line.holds);
    }
}

TEST_CASE("A small change of any flight number makes a small change of flight") {
    const auto number =
        GENERATE(&FlightNumbers::speed, &FlightNumbers::glide, &FlightNumbers::turn, &FlightNumbers::fade);
    FlightNumbers numbers{7, 3, -2, 2};
    std::optional<FlightMark> before;
    for (int step = 0; step < 40; ++step, numbers.*number += 0.05) {
        const FlightMark carry =
            to_first_contact(
                {.body = std::make_shared<const Body>(golf_disc_from(numbers)),
                 .release = {.speed_mps = 24, .spin_rpm = 1000, .launch_deg = 10, .hyzer_deg = 10}})
                .carry.value();
        if (before)
            CHECK(std::hypot(carry.east_m - before->east_m, carry.north_m - before->north_m) ==
                  within(1, 1.001));
        before = carry;
    }
}

TEST_CASE("Flight numbers name the same disc as the shipped file") {
    CHECK(load_body("11/5/-1/3")->disc()->aero.pitch_moment ==
          load_body("driver")->disc()->aero.pitch_moment);
    CHECK(load_body("11 | 5 | -1,5 | 3")->disc()->numbers == FlightNumbers{11, 5, -1.5, 3});
    CHECK_THROWS_WITH(load_body("11/5/-1"), mentions("flight numbers are four"));
    CHECK_THROWS_WITH(load_body("11/9/-1/3"), mentions("glide must be from 0 to 8"));
}

} // namespace
} // namespace updraft::validation
