// Releases of the kinds that break flight simulators.
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <algorithm>

namespace updraft::test {
namespace {

std::vector<std::string> disc_names() {
    std::vector<std::string> names = body_names();
    std::erase_if(names, [](const std::string& name) { return load_body(name)->disc() == nullptr; });
    return names;
}

TEST_CASE("The four styles are two exact mirror images") {
    const std::string name = GENERATE(from_range(disc_names()));
    const auto flown = [&](Style style) {
        return fly(throw_of(name, {.speed_mps = 21,
                                   .spin_rpm = 900,
                                   .launch_deg = 11,
                                   .hyzer_deg = 15,
                                   .nose_deg = 1,
                                   .wobble_deg = 4,
                                   .style = style}));
    };
    FlightResult mirrored = flown(Style::RightBackhand);
    CHECK(flown(Style::LeftForehand) == mirrored);
    CHECK(mirrored.end.east_m != 0);
    mirrored.carry.value().east_m *= -1;
    mirrored.end.east_m *= -1;
    CHECK(flown(Style::LeftBackhand) == mirrored);
    CHECK(flown(Style::RightForehand) == mirrored);
}

TEST_CASE("A flat disc sent straight up or dropped comes straight down") {
    const std::string name = GENERATE(from_range(disc_names()));
    const Release release =
        GENERATE(Release{.speed_mps = 15, .spin_rpm = 600, .launch_deg = 90, .nose_deg = -90},
                 Release{.spin_rpm = 600, .height_m = 10}, Release{.height_m = 10});
    const FlightRecord flight = recorded(throw_of(name, release));
    CHECK(is_finite(flight));
    CHECK(flight.result.carry.value().distance_m() < 0.001);
    CHECK(flight.result.end.distance_m() < 0.1);
    CHECK(flight.result.outcome == Outcome::Rest);
}

TEST_CASE("Tumbles stay finite and come to an end") {
    const std::string name = GENERATE(from_range(body_names()));
    const Release release = GENERATE(
        Release{.speed_mps = 25, .launch_deg = 10}, Release{.hyzer_deg = 20, .nose_deg = 10, .height_m = 100},
        Release{.speed_mps = 25, .spin_rpm = 800, .launch_deg = 20, .hyzer_deg = 180},
        Release{.speed_mps = 25, .launch_deg = 35, .nose_deg = 180});
    CAPTURE(name, release.speed_mps, release.hyzer_deg, release.nose_deg);
    const FlightRecord flight = recorded(throw_of(name, release));
    CHECK(is_finite(flight));
    CHECK(flight.result.outcome != Outcome::Timeout);
    CHECK(greatest_energy_gain_j(flight) < 1e-3 * flight.samples.front().energy_j);
}

void check_slows_without_reversing(Throw setup) {
    setup.air.gravity_mps2 = 0;
    setup.release.height_m = 5000;
    Flight flight(setup);
    const double first_energy_j = flight.sample().energy_j;
    double least_alignment = 1;
    double greatest_gain_mps = -1;
    double greatest_energy_j = 0;
    for (int step = 0; step < 480; ++step) {
        const glm::dvec3 before_mps = flight.state().velocity_mps;
        flight.step();
        const glm::dvec3 after_mps = flight.state().velocity_mps;
        least_alignment =
            std::min(least_alignment, glm::dot(glm::normalize(before_mps), glm::normalize(after_mps)));
        greatest_gain_mps = std::max(greatest_gain_mps, glm::length(after_mps) - glm::length(before_mps));
        greatest_energy_j = std::max(greatest_energy_j, flight.sample().energy_j);
    }
    CHECK(least_alignment > 0.5);
    CHECK(greatest_gain_mps < 0);
    CHECK(greatest_energy_j < first_energy_j);
}

TEST_CASE("A one-gram disc at 40 m/s slows and never reverses") {
    BodyDef def = GENERATE(golf_disc(), load_body("frisbee"), load_body("classic"))->def();
    def.shape = with_mass(std::get<DiscDef>(def.shape), 0.001);
    check_slows_without_reversing({.body = std::make_shared<const Body>(def),
                                   .release = {.speed_mps = 40,
                                               .spin_rpm = GENERATE(0.0, 1000.0),
                                               .nose_deg = GENERATE(0.0, 25.0, 80.0)}});
}

TEST_CASE("Any body takes both ends of its range of masses and nothing less") {
    const auto body = load_body(GENERATE(from_range(body_names())));
    const Range range = mass_range_of(*body);
    for (const double mass_kg : {range.min, range.max})
        CHECK(with_mass(*body, mass_kg)->mass().mass_kg == Approx(mass_kg));
    CHECK_THROWS_WITH(with_mass(*body, 0.99 * range.min), mentions("must be from"));
}

TEST_CASE("Any body at 100 m/s slows and never reverses") {
    check_slows_without_reversing(
        throw_of(GENERATE(from_range(body_names())),
                 {.speed_mps = 100, .spin_rpm = GENERATE(0.0, 1500.0), .nose_deg = GENERATE(0.0, 40.0)}));
}

TEST_CASE("A body that would start in the ground is raised clear of it") {
    const FlightRecord flight = recorded(throw_of(
        GENERATE("frisbee", "spear"), {.speed_mps = 15, .spin_rpm = 500, .launch_deg = 60, .height_m = 0}));
    CHECK(flight.result.carry.value().time_s > 1);
}

TEST_CASE("A throw that is out of range is refused by name") {
    CHECK_THROWS_WITH(fly(Throw{}), mentions("body"));
    CHECK_THROWS_WITH(fly(throw_of("frisbee", {.speed_mps = 151})),
                      mentions("speed must be from 0 to 150 m/s"));
    CHECK_THROWS_WITH(fly(throw_of("frisbee", {.launch_deg = std::nan("")})), mentions("launch"));
}

} // namespace
} // namespace updraft::test
