// What a game needs of a flight in its own loop: rollback, moving obstacles, and forces and materials of its
// own.
#include "physics/contact/plane.hpp"
#include "physics/level_grass.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace updraft::test {
namespace {

void step_for(Flight& flight, double duration_s) {
    for (int step = 0; step < duration_s * flight.setup().rate_hz; ++step) flight.step();
}

TEST_CASE("A copied or restored flight goes on bit for bit from any moment") {
    static const auto valley = load_world("valley");
    Throw setup = usual_throw(GENERATE("driver", "javelin", "football"));
    setup.surroundings = valley;
    setup.air = valley->def().air;
    const FlightResult whole = fly(setup);
    Flight flight(setup);
    for (int step = 0; !flight.ended(); ++step, flight.step()) {
        if (step % 151 != 0 && std::abs(flight.time_s() - whole.carry.value().time_s) > 0.02) continue;
        Flight assigned(usual_throw("shot"));
        assigned = flight;
        Flight restored(setup);
        restored.restore(flight.save());
        REQUIRE(restored.save() == flight.save());
        REQUIRE(record(flight).result == whole);
        REQUIRE(record(assigned).result == whole);
        REQUIRE(record(restored).result == whole);
    }
}

TEST_CASE("A flight refuses damaged or foreign bytes and stays as it was") {
    Flight flight(usual_throw("driver"));
    const std::vector<std::byte> early = flight.save();
    step_for(flight, 1);
    const std::vector<std::byte> late = flight.save();
    for (std::size_t at = 0; at < early.size(); ++at) {
        std::vector<std::byte> flipped = early;
        flipped[at] ^= std::byte{4};
        REQUIRE_THROWS_WITH(flight.restore(flipped), mentions("damaged"));
        REQUIRE_THROWS_WITH(flight.restore(std::span(early).first(at)), mentions("damaged"));
    }
    CHECK_THROWS_WITH(flight.restore(Flight(usual_throw("putter")).save()), mentions("set up differently"));
    CHECK_THROWS_WITH(flight.restore(Cloth(ClothDef()).save()), mentions("something else"));
    CHECK(flight.save() == late);
    flight.restore(early);
    CHECK(flight.time_s() == 0);
}

TEST_CASE("A push wakes a body at rest but not a spear that is stuck") {
    const std::string name = GENERATE("football", "putter", "javelin");
    Flight flight(usual_throw(name));
    while (!flight.ended()) flight.step();
    const FlightResult first = flight.result();
    flight.push({0, 0, 0}, {0, 0, 0});
    CHECK(flight.ended());
    flight.push(glm::dvec3(5, 0, 5) * flight.setup().body->mass().mass_kg, {0, 0, 0});
    REQUIRE(flight.ended() == (name == "javelin"));
    while (!flight.ended()) flight.step();
    CHECK(flight.result().outcome == first.outcome);
    CHECK(flight.result().carry == first.carry);
    CHECK((flight.result().end.east_m > first.end.east_m + 1) == (name != "javelin"));
}

// A wall that moves north over level ground, which is of a material of its own.
class Bulldozer final : public Surroundings {
public:
    double height_m(const glm::dvec2& /*place_m*/) const override { return 0; }

    std::optional<Contact> sweep(const glm::dvec3& from_m, const glm::dvec3& to_m,
                                 double radius_m) const override {
        std::optional<Contact> wall = sweep_plane({{0, north_m, 0}, {0, 1, 0}}, from_m, to_m, radius_m);
        if (!wall) return LevelGrass().sweep(from_m, to_m, radius_m);
        wall->surface = Surface::Rock;
        wall->velocity_mps = {0, speed_mps, 0};
        return wall;
    }

    const Material& material_at(const Contact& contact) const override {
        return contact.surface == Surface::Grass ? ground : material_of(contact.surface);
    }

    double north_m = -1;
    double speed_mps = 0;
    Material ground = material_of(Surface::Grass);
};

TEST_CASE("A moving obstacle passes on its momentum") {
    const auto wall = std::make_shared<Bulldozer>();
    wall->speed_mps = 10;
    Flight flight(
        {.body = load_body("football"), .air = {.density_kgm3 = 0, .gravity_mps2 = 0}, .surroundings = wall});
    double impulse_ns = 0;
    for (int step = 0; step < 60; ++step, wall->north_m += wall->speed_mps / 240) {
        flight.step();
        impulse_ns += flight.impact().value_or(Impact()).impulse_ns.y;
    }
    CHECK(flight.state().velocity_mps.y == Approx((1 + 0.8) * 10).epsilon(0.001));
    CHECK(impulse_ns == Approx(0.43 * 18).epsilon(0.001));
}

TEST_CASE("A moving obstacle wakes a body at rest and drives it along") {
    const auto wall = std::make_shared<Bulldozer>();
    Flight flight(
        {.body = load_body(GENERATE("shot", "putter")), .release = {.height_m = 0}, .surroundings = wall});
    step_for(flight, 2);
    REQUIRE(flight.ended());
    wall->speed_mps = 0.5;
    for (int step = 0; step < 240 * 6; ++step, wall->north_m += wall->speed_mps / 240) flight.step();
    CHECK_FALSE(flight.ended());
    CHECK(flight.state().position_m.y == within(0.05, wall->north_m + flight.setup().body->size_m() / 2));
}

TEST_CASE("A disc slides on a caller's own ice as Coulomb's law says") {
    const auto rink = std::make_shared<Bulldozer>();
    rink->ground = {.name = "ice", .friction = 0.05};
    const Throw slide{.body = load_body("putter"),
                      .release = {.speed_mps = 3, .height_m = 0},
                      .air = vacuum,
                      .surroundings = rink};
    CHECK(fly(slide).end.north_m == Approx(3 * 3 / (2 * 0.05 * 9.80665)).epsilon(0.02));
    rink->ground.friction = -1;
    CHECK_THROWS_WITH(fly(slide), mentions("a material's friction"));
}

TEST_CASE("A caller's forces add to the flight's own") {
    Flight flight(throw_of("shot", {.speed_mps = 2, .height_m = 10}, vacuum));
    const MassProperties& mass = flight.setup().body->mass();
    flight.add_force([&](const BodyState&, double) {
        return Load{{0, 0, mass.mass_kg * 9.80665}, {0, 0, 0.01}};
    });
    // A spring with a period of 4 s.
    flight.add_force([&](const BodyState& state, double) {
        return Load{{0, -mass.mass_kg * 2.4674 * state.position_m.y, 0}, {}};
    });
    Flight copy = flight;
    step_for(copy, 2);
    CHECK(copy.state().position_m.z == within(0.001, 10));
    CHECK(copy.state().velocity_mps.y == within(0.001, -2));
    CHECK(copy.state().angular_velocity_radps.z == Approx(0.02 / mass.axial_inertia_kgm2).epsilon(0.001));
    CHECK(copy.sample().added.torque_nm.z == 0.01);

    flight.add_force([](const BodyState&, double) { return Load{{std::nan(""), 0, 0}, {}}; });
    CHECK_THROWS_WITH(flight.step(), mentions("an added force"));
}

} // namespace
} // namespace updraft::test
