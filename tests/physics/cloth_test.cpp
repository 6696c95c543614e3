#include "core/geometry.hpp"
#include "physics/cloth/flag_trial.hpp"
#include "support/blowing.hpp"
#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "support/scenes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace updraft::test {
namespace {

template <class Visit>
void for_each_point(const Cloth& cloth, const Visit& visit) {
    for (int row = 0; row < cloth.def().rows; ++row)
        for (int column = 0; column < cloth.def().columns; ++column) visit(column, row);
}

glm::dvec3 middle_m(const Cloth& cloth) {
    glm::dvec3 sum_m(0);
    for_each_point(cloth, [&](int column, int row) { sum_m += cloth.position_m(column, row); });
    return sum_m / (1.0 * cloth.def().columns * cloth.def().rows);
}

Cloth strip(double stiffness_npm, double damping_nspm) {
    return Cloth(
        {.fabric = {.density_kgm2 = 0.4, .stiffness_npm = stiffness_npm, .damping_nspm = damping_nspm},
         .rig = Rig::Curtain,
         .length_m = 0.5,
         .height_m = 2,
         .columns = 7,
         .rows = 25});
}

double stretch_m(const Cloth& cloth) { return 1 - cloth.position_m(3, 24).z; }

TEST_CASE("A hanging strip stretches by its weight over k") {
    const double stiffness_npm = GENERATE(50.0, 100.0, 500.0, 1000.0, 2000.0);
    const double damping_nspm = GENERATE(0.02, 3.0);
    CAPTURE(stiffness_npm, damping_nspm);
    // Damped at first, or in a vacuum it would ring for ever.
    Cloth cloth = strip(stiffness_npm, 3);
    blow(cloth, vacuum, 8);
    cloth.set_fabric(strip(stiffness_npm, damping_nspm).def().fabric);
    double mean_m = 0;
    for (int step = 0; step < 960; ++step, mean_m += stretch_m(cloth) / 960)
        blow(cloth, vacuum, cloth_step_s);
    CHECK(mean_m == Approx(0.4 * 9.80665 * 2 * 2 / (2 * stiffness_npm)).epsilon(0.08));
}

TEST_CASE("More damping settles a strip sooner and tethers hide its stretch") {
    const auto swing_m = [](double damping_nspm) {
        Cloth cloth = strip(100, damping_nspm);
        blow(cloth, vacuum, 1.5);
        std::vector<double> stretches_m;
        for (; stretches_m.size() < 240; blow(cloth, vacuum, cloth_step_s))
            stretches_m.push_back(stretch_m(cloth));
        return std::ranges::max(stretches_m) - std::ranges::min(stretches_m);
    };
    CHECK(swing_m(3) < 0.3 * swing_m(0.05));

    Cloth tethered = strip(50, 1);
    Fabric fabric = tethered.def().fabric;
    fabric.tethers = true;
    tethered.set_fabric(fabric);
    blow(tethered, vacuum, 3);
    CHECK(stretch_m(tethered) < 0.025);
}

TEST_CASE("A north wind blows every rig and its particles south") {
    const Rig rig = GENERATE(Rig::Flag, Rig::Banner, Rig::Curtain, Rig::Windsock);
    CAPTURE(rig);
    Cloth cloth({.rig = rig, .heading_deg = 80, .height_m = 0.6, .columns = 16, .rows = 12});
    if (GENERATE(false, true)) cloth.set_particles(ParticleWind());
    blow(cloth, {.wind_mps = 7}, 6);
    CHECK(middle_m(cloth).y < (rig == Rig::Flag || rig == Rig::Windsock ? -0.5 : -0.05));
    for (const Parcel& parcel : cloth.parcels().first(cloth.parcels().size() / 2))
        REQUIRE(parcel.velocity_mps.y < -5);
}

TEST_CASE("After a storm or a stall or extreme springs a flag hangs normally") {
    const Fabric fabric = load_fabric(GENERATE(from_range(fabric_names())));
    const bool has_particles = GENERATE(false, true);
    CAPTURE(fabric.name, has_particles);
    Cloth flag({.fabric = fabric, .top_m = 4, .columns = 16, .rows = 12});
    if (has_particles) flag.set_particles(ParticleWind{.count = 200});
    const Air storm{.wind_mps = 60, .gust = 1};
    blow(flag, storm, 2);
    flag.step(Wind(storm), LevelGrass(), 2, 0.5);
    for (const double stiffness_npm : {Fabric::stiffness_range.min, Fabric::stiffness_range.max})
        for (const double damping_nspm : {Fabric::damping_range.min, Fabric::damping_range.max}) {
            Fabric extreme = fabric;
            extreme.stiffness_npm = stiffness_npm;
            extreme.damping_nspm = damping_nspm;
            flag.set_fabric(extreme);
            blow(flag, {.wind_mps = 15, .gust = 1}, 0.5);
            REQUIRE(std::isfinite(flag.energy_j(storm)));
        }
    flag.set_fabric(fabric);
    blow(flag, {}, 40);
    CHECK(elevation_deg_of(flag.position_m(15, 6) - flag.position_m(0, 6)) < -50);
    CHECK(glm::distance(flag.position_m(15, 6), flag.position_m(0, 6)) < 1.7);
    CHECK(glm::length(flag.velocity_mps(15, 6)) < 0.5);
}

TEST_CASE("Particles never whip limp cloth far beyond the speed of the wind") {
    Fabric fabric = load_fabric("silk");
    fabric.stiffness_npm = 1;
    fabric.damping_nspm = 0;
    for (const std::uint32_t seed : {0, 1, 2}) {
        const FlagReport report =
            run_trial({.flag = {.fabric = fabric, .columns = 16, .rows = 12},
                       .air = {.wind_mps = 100, .gust = 10, .seed = seed, .density_kgm3 = 100},
                       .particles = ParticleWind(),
                       .duration_s = 3},
                      test_jobs());
        CHECK(glm::length(report.last_frame.velocity_mps(15, 6)) < 3000);
    }
}

TEST_CASE("Cloth stays out of its pole and the ground") {
    const auto slope = land([](double east_m, double) { return 0.2 * east_m; });
    Cloth flag({.top_m = 1.2, .length_m = 2.5});
    blow(flag, {}, 5, *slope);
    double lowest_m = 1;
    double nearest_m = 1;
    for_each_point(flag, [&](int column, int row) {
        const glm::dvec3 point_m = flag.position_m(column, row);
        lowest_m = std::min(lowest_m, point_m.z - slope->height_m(point_m));
        if (column > 0) nearest_m = std::min(nearest_m, glm::length(glm::dvec2(point_m)));
    });
    CHECK(lowest_m == within(0.01, 0.01));
    CHECK(nearest_m > 0.8 * poles_of(flag.def())[0].radius_m);
}

TEST_CASE("A gust reaches the upwind flag first") {
    const Wind wind({.wind_mps = 5, .wind_from_deg = 270, .gust = 1});
    std::array<std::vector<double>, 2> swings_m;
    for (int i = 0; i < 2; ++i) {
        Cloth flag({.foot_m = {15 * i, 0, 0}, .columns = 12, .rows = 12});
        for (int step = 0; step < 240 * 30; ++step) {
            flag.step(wind, LevelGrass(), step * cloth_step_s, cloth_step_s);
            if (step % 24 == 0) swings_m.at(i).push_back(middle_m(flag).y);
        }
    }
    std::vector<double> mismatch(100);
    for (int lag = -50; lag < 50; ++lag)
        for (int at = 60; at < 240; ++at)
            mismatch[lag + 50] += std::pow(swings_m[0][at] - swings_m[1][at + lag], 2);
    CHECK(0.1 * static_cast<double>(std::ranges::min_element(mismatch) - mismatch.begin() - 50) ==
          within(0.3, 15 / 5.0));
}

TEST_CASE("Struck particles slide off the cloth and dent it more when it is soft") {
    const auto roughness = [](double stiffness_npm) {
        Cloth sheet({.fabric = {.density_kgm2 = 0.8, .stiffness_npm = stiffness_npm, .damping_nspm = 0.5},
                     .rig = Rig::Curtain,
                     .length_m = 1.5,
                     .height_m = 1.5,
                     .columns = 20,
                     .rows = 20});
        sheet.set_particles(ParticleWind{.count = 60, .fade = 0.4});
        double sum_m = 0;
        int leaving = 0;
        for (int look = 0; look < 40; ++look) {
            blow(sheet, {.wind_mps = 3}, 0.1);
            for (int row = 1; row < 12; ++row)
                for (int column = 0; column < 20; ++column)
                    sum_m +=
                        glm::length(sheet.position_m(column, row - 1) + sheet.position_m(column, row + 1) -
                                    2.0F * sheet.position_m(column, row));
            leaving += static_cast<int>(std::ranges::count_if(sheet.parcels(), [](const Parcel& parcel) {
                return parcel.has_struck && parcel.presence > 0 && parcel.presence < 1;
            }));
        }
        CHECK(leaving > 20);
        return sum_m;
    };
    CHECK(roughness(20) > 1.5 * roughness(2000));
}

struct Net {
    Cloth cloth;
    Flight flight;

    Net(const std::string& body, const std::string& fabric, const Release& release, const Air& air,
        double east_m = 0)
        : cloth({.fabric = load_fabric(fabric),
                 .rig = Rig::Curtain,
                 .foot_m = {east_m - 1.6, 3, 0},
                 .top_m = 2.9,
                 .length_m = 3.2,
                 .height_m = 2.8,
                 .columns = 24,
                 .rows = 20}),
          flight(throw_of(body, release, air)) {}

    void step() {
        cloth.step(Wind(flight.setup().air), LevelGrass(), flight.time_s(), cloth_step_s,
                   std::array{&flight});
        flight.step();
    }
};

TEST_CASE("A body and a cloth trade equal momentum") {
    Net net(GENERATE("driver", "javelin"), "canvas", {.speed_mps = 20},
            {.density_kgm3 = 0, .gravity_mps2 = 0});
    const double mass_kg = net.flight.setup().body->mass().mass_kg;
    // Just after the blow, before the pins have felt it.
    while (net.flight.state().velocity_mps.y > 19 && net.flight.time_s() < 1) net.step();
    double cloth_ns = 0;
    for_each_point(net.cloth, [&](int column, int row) {
        const double share = (column % 23 == 0 ? 0.5 : 1) * (row % 19 == 0 ? 0.5 : 1);
        cloth_ns += net.cloth.velocity_mps(column, row).y * 0.37 * share * (3.2 / 23) * (2.8 / 19);
    });
    CHECK(cloth_ns > 0.15);
    CHECK(cloth_ns == Approx(mass_kg * (20 - net.flight.state().velocity_mps.y)).epsilon(0.01));
}

TEST_CASE("Nothing goes through a strong enough curtain at 40 m/s") {
    const std::string body = GENERATE("frisbee", "driver", "javelin", "spear");
    const std::string fabric = GENERATE("canvas", "polyester");
    const double east_m = GENERATE(0.0, 0.07, 0.53);
    CAPTURE(body, fabric, east_m);
    Net net(body, fabric, {.speed_mps = 40, .spin_rpm = 1000, .height_m = 1.8}, {}, east_m);
    if (net.flight.setup().body->spear()) {
        Fabric strong = load_fabric(fabric);
        strong.strength_n = Fabric::strength_range.max;
        net.cloth.set_fabric(strong);
    }
    // Until the hem has been lifted past it, the body's front is always covered.
    for (int step = 0; step < 22 && net.flight.state().position_m.y < 4; ++step) {
        net.step();
        const BodyState state = net.flight.state();
        double furthest_m = 0;
        for_each_point(net.cloth, [&](int column, int row) {
            furthest_m = std::max(furthest_m, 3.0 + net.cloth.position_m(column, row).y);
        });
        REQUIRE((state.position_m + state.axis() * net.flight.setup().body->balance_point_m()).y <
                furthest_m + 0.05);
    }
    while (!net.flight.ended()) net.step();
    CHECK(net.flight.result().end.north_m < fly(net.flight.setup()).end.north_m - 2);
    if (net.flight.setup().body->disc() && fabric == "canvas") CHECK(net.flight.result().end.north_m < 9);
    CHECK_FALSE(net.cloth.is_torn());
}

TEST_CASE("A hard spear goes through a curtain and slows and a gentle one does not") {
    const std::string body = GENERATE("javelin", "spear");
    const double speed_mps = GENERATE(6.0, 28.0);
    CAPTURE(body, speed_mps);
    Net net(body, "canvas", {.speed_mps = speed_mps, .height_m = 1.8}, {});
    const std::size_t whole = net.cloth.triangles().size();
    while (!net.flight.result().carry) net.step();
    REQUIRE(net.cloth.is_torn() == (speed_mps > 10));
    if (!net.cloth.is_torn()) return;
    CHECK(whole - net.cloth.triangles().size() == within(10, 14));
    CHECK(net.flight.result().carry.value().north_m > 12);
    CHECK(net.flight.state().velocity_mps.y < speed_mps - 1);
}

TEST_CASE("A hard javelin does not snag in its own tear") {
    Net net("javelin", "canvas",
            {.speed_mps = 26,
             .heading_deg = GENERATE(-12.0, 0.0, 20.0),
             .nose_deg = GENERATE(0.0, 8.0),
             .height_m = GENERATE(1.5, 2.0)},
            {});
    // Until its tail is clear.
    while (net.flight.state().position_m.y < 5.5 && !net.flight.ended()) net.step();
    CHECK(net.flight.state().velocity_mps.y > 15);
}

TEST_CASE("A tear leaves a flap that the wind moves") {
    Net net("javelin", "canvas", {.speed_mps = 30, .height_m = 1.8}, {});
    const Cloth whole = net.cloth;
    while (!net.flight.result().carry) net.step();
    // The most by which two points that were joined are now apart.
    const auto widest_gap_m = [&] {
        float widest_m = 0;
        for (const std::array<int, 3>& corners : whole.triangles())
            widest_m = std::max(
                widest_m, glm::distance(net.cloth.position_m(corners[0]), net.cloth.position_m(corners[1])));
        return widest_m;
    };
    std::vector<float> gaps_m;
    for (; gaps_m.size() < 40; blow(net.cloth, {.wind_mps = 6, .gust = 1}, 0.1))
        gaps_m.push_back(widest_gap_m());
    CHECK(std::ranges::max(gaps_m) > 0.35);
    CHECK(std::ranges::max(gaps_m) - std::ranges::min(gaps_m) > 0.05);
}

TEST_CASE("A pole stops a body whether the cloth or the world holds it") {
    const ClothDef flag{.foot_m = {0, 4, 0}, .top_m = 6};
    const auto [body, restitution] =
        GENERATE(std::pair{"driver", 0.35}, std::pair{"football", 0.704}, std::pair{"golf-ball", 0.516});
    Throw setup = throw_of(body, {.speed_mps = 25}, {.density_kgm3 = 0, .gravity_mps2 = 0});
    const bool is_in_world = GENERATE(false, true);
    if (is_in_world) setup.surroundings = level_land(Surface::Grass, {.cloths = {{flag, ""}}});
    Cloth cloth(flag);
    Flight flight(setup);
    for (int step = 0; step < 60; ++step, flight.step())
        cloth.step(Wind(setup.air), LevelGrass(), 0, cloth_step_s, std::array{&flight});
    CHECK(flight.state().velocity_mps.y == within(1, -25 * restitution));
    CHECK(flight.result().carry.has_value() == is_in_world);
}

TEST_CASE("In calm air every rig and fabric comes to rest and sleeps until the wind blows") {
    const Rig rig = GENERATE(Rig::Flag, Rig::Banner, Rig::Curtain, Rig::Windsock);
    const std::string fabric = GENERATE(from_range(fabric_names()));
    CAPTURE(rig, fabric);
    Cloth cloth({.fabric = load_fabric(fabric), .rig = rig});
    blow(cloth, {}, 30);
    REQUIRE(cloth.is_asleep());
    const glm::dvec3 rested_m = middle_m(cloth);
    CHECK(rested_m.z < 2.51);
    blow(cloth, {}, 1);
    CHECK(middle_m(cloth) == rested_m);
    blow(cloth, {.wind_mps = 5}, 1);
    CHECK(glm::distance(middle_m(cloth), rested_m) > 0.02);
}

TEST_CASE("The default grid follows a flag's shape and keeps its stretch under 3%") {
    const auto [length_m, height_m] = GENERATE(std::pair{0.5, 4.0}, std::pair{4.0, 0.5}, std::pair{1.5, 1.0});
    ClothDef flag{.fabric = load_fabric("polyester"),
                  .length_m = length_m,
                  .height_m = height_m,
                  .columns = 32,
                  .rows = 24};
    flag.fit_grid();
    CHECK(flag.columns * flag.rows == within(40, 768));
    CHECK(run_trial({.flag = flag, .air = {.wind_mps = 12, .gust = 1}}, test_jobs()).stretch_p99 < 0.03);
}

} // namespace
} // namespace updraft::test
