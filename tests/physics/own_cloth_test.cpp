// What a game needs of a cloth in its own loop: any mesh, moving pins, obstacles and rollback.
#include "core/geometry.hpp"
#include "support/blowing.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <hwy/targets.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

namespace updraft::test {
namespace {

// A level disc of cloth, in rings of triangles round point 0.
ClothMesh round_cloth(double radius_m, double height_m, int rings = 10) {
    ClothMesh mesh{.points_m = {{0, 0, height_m}}};
    const auto point = [](int ring, int step) {
        return ring == 0 ? 0 : 1 + 3 * ring * (ring - 1) + step % (6 * ring);
    };
    for (int ring = 1; ring <= rings; ++ring)
        for (int step = 0; step < 6 * ring; ++step) {
            mesh.points_m.push_back(direction_of(60.0 * step / ring) * (radius_m * ring / rings) +
                                    up * height_m);
            const int inner = step - step / ring;
            mesh.triangles.push_back({point(ring, step), point(ring, step + 1), point(ring - 1, inner)});
            if ((step + 1) % ring != 0)
                mesh.triangles.push_back(
                    {point(ring, step + 1), point(ring - 1, inner + 1), point(ring - 1, inner)});
        }
    return mesh;
}

std::vector<glm::vec3> positions_of(const Cloth& cloth) {
    std::vector<glm::vec3> points_m(cloth.point_count());
    for (int point = 0; point < cloth.point_count(); ++point) points_m[point] = cloth.position_m(point);
    return points_m;
}

// How many edges pass through a triangle that they are no part of.
int crossings_in(const Cloth& cloth) {
    const std::vector<glm::vec3> points_m = positions_of(cloth);
    const auto side = [&](int a, int b, int c, int d) {
        return glm::dot(glm::cross(points_m[b] - points_m[a], points_m[c] - points_m[a]),
                        points_m[d] - points_m[a]) > 0;
    };
    int count = 0;
    for (const auto& [from, to, third] : cloth.triangles())
        for (const std::array<int, 3>& other : cloth.triangles()) {
            const auto [a, b, c] = other;
            if (std::ranges::count(other, from) + std::ranges::count(other, to) > 0) continue;
            const bool turn = side(from, to, a, b);
            if (side(a, b, c, from) != side(a, b, c, to) && side(from, to, b, c) == turn &&
                side(from, to, c, a) == turn)
                ++count;
        }
    return count;
}

// A ball on level ground.
class Globe final : public Surroundings {
public:
    double height_m(const glm::dvec2& /*place_m*/) const override { return 0; }

    std::optional<Contact> sweep(const glm::dvec3& from_m, const glm::dvec3& to_m,
                                 double radius_m) const override {
        const glm::dvec3 offset_m = nearest_on_segment(from_m, to_m, centre_m) - centre_m;
        if (glm::length(offset_m) > size_m + radius_m) return LevelGrass().sweep(from_m, to_m, radius_m);
        const glm::dvec3 normal = unit_or(from_m - centre_m, up);
        return Contact{0, centre_m + normal * size_m, normal, Surface::Rock, velocity_mps};
    }

    float least_gap_m(const Cloth& cloth) const {
        float least_m = 1e9;
        for (const glm::vec3& point_m : positions_of(cloth))
            least_m =
                std::min(least_m, glm::distance(point_m, glm::vec3(centre_m)) - static_cast<float>(size_m));
        return least_m;
    }

    glm::dvec3 centre_m{0, 0, 1};
    double size_m = 0.4;
    glm::dvec3 velocity_mps{};
};

TEST_CASE("A flag that folds does not pass through itself") {
    const auto crossings = [](bool self_collision) {
        Cloth flag({.fabric = load_fabric("polyester"), .self_collision = self_collision});
        blow(flag, {}, 8);
        return crossings_in(flag);
    };
    CHECK(crossings(true) == 0);
    CHECK(crossings(false) > 10);
}

TEST_CASE("A cloth of triangles drapes over a caller's obstacle and falls when that goes") {
    Globe globe;
    Cloth cloth = Cloth::from_mesh(round_cloth(0.9, 1.5), load_fabric("polyester"));
    blow(cloth, {}, 12, globe);
    CHECK(globe.least_gap_m(cloth) == within(0.008, 0.008));
    CHECK(cloth.position_m(0).z == within(0.04, 1.42));
    CHECK(cloth.position_m(cloth.point_count() - 1).z < 1.05);
    CHECK(cloth.is_asleep());
    globe.centre_m.x = 50;
    blow(cloth, {}, 5, globe);
    for (const glm::vec3& point_m : positions_of(cloth)) REQUIRE(point_m.z == within(0.2, 0.2));
}

TEST_CASE("A moving obstacle wakes a curtain and pushes it aside") {
    Globe globe;
    globe.centre_m = {0.75, -1, 2.3};
    Cloth curtain({.rig = Rig::Curtain});
    blow(curtain, {}, 3, globe);
    REQUIRE(curtain.is_asleep());
    globe.velocity_mps = {0, 1.5, 0};
    for (; globe.centre_m.y < 0; globe.centre_m += globe.velocity_mps * cloth_step_s) {
        blow(curtain, {}, cloth_step_s, globe);
        REQUIRE(globe.least_gap_m(curtain) > -0.005);
    }
    CHECK(curtain.position_m(12, 12).y > 0.3);
}

TEST_CASE("The wind presses a curtain round a trunk or a rock and not through it") {
    const auto world =
        level_land(Surface::Grass, {.props = {GENERATE(Prop{Prop::Kind::Oak, {0.75, -0.5}, 12},
                                                       Prop{Prop::Kind::Boulder, {0.75, -1.6}, 3})}});
    Cloth curtain({.rig = Rig::Curtain, .top_m = 1.6, .height_m = 1.4});
    int touching = 0;
    for (int look = 0; look < 40; ++look) {
        blow(curtain, {.wind_mps = 4}, 0.1, *world);
        for (const glm::vec3& point_m : positions_of(curtain)) {
            REQUIRE(world->is_clear(point_m, -0.005));
            touching += world->is_clear(point_m, 0.02) ? 0 : 1;
        }
    }
    CHECK(touching > 100);
}

TEST_CASE("A cloth follows pins that move in each step") {
    ClothMesh mesh = round_cloth(0.5, 2, 6);
    mesh.pins = {0};
    Fabric fabric = load_fabric("canvas");
    fabric.tethers = GENERATE(false, true);
    Cloth cape = Cloth::from_mesh(mesh, fabric, {100, 200, 0});
    for (int step = 1; step <= 960; ++step) {
        const glm::dvec3 place_m(3 * step * cloth_step_s, 0, 2);
        cape.move_pin(0, place_m);
        blow(cape, {}, cloth_step_s);
        REQUIRE(cape.position_m(0) == glm::vec3(place_m));
    }
    blow(cape, {}, 2);
    CHECK(cape.position_m(0) == glm::vec3(12, 0, 2));
    for (const glm::vec3& point_m : positions_of(cape))
        REQUIRE(glm::distance(point_m, cape.position_m(0)) < 0.53);
    CHECK_THROWS_WITH(cape.move_pin(1, {}), mentions("not a pin"));
    CHECK_THROWS_WITH(cape.move_pin(0, {std::nan(""), 0, 0}), mentions("the distance of a pin"));
}

TEST_CASE("A pull brings a point to the hand and lets it go") {
    Cloth curtain({.fabric = load_fabric("canvas"), .rig = Rig::Curtain});
    const int corner = curtain.point_count() - 1;
    curtain.set_pull(Pull{corner, {1.4, 0.6, 2.6}});
    blow(curtain, {}, 3);
    CHECK(glm::distance(curtain.position_m(corner), glm::vec3(1.4, 0.6, 2.6)) < 0.02);
    curtain.set_pull({});
    blow(curtain, {}, 10);
    CHECK(curtain.position_m(corner).z == within(0.02, 2));
}

TEST_CASE("A seam of thin triangles holds in a wind and the cloth keeps its mass") {
    constexpr int columns = 11;
    ClothMesh mesh;
    for (const double drop_m : {0.0, 0.1, 0.2, 0.201, 0.202, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0})
        for (int column = 0; column < columns; ++column) {
            const auto point = static_cast<int>(mesh.points_m.size());
            mesh.points_m.emplace_back(0.1 * column, 0, 3 - drop_m);
            if (drop_m == 0) mesh.pins.push_back(point);
            if (drop_m == 0 || column == 0) continue;
            mesh.triangles.push_back({point, point - 1, point - columns});
            mesh.triangles.push_back({point - 1, point - columns - 1, point - columns});
        }
    const Fabric fabric = load_fabric("polyester");
    Cloth cloth = Cloth::from_mesh(mesh, fabric);
    CHECK(cloth.energy_j({.gravity_mps2 = 10}) == within(0.05, fabric.density_kgm2 * 10 * 2.5));
    blow(cloth, {.wind_mps = 8}, 3);
    for (int point = 2 * columns; point < 3 * columns; ++point)
        CHECK(glm::distance(cloth.position_m(point), cloth.position_m(point + 2 * columns)) < 0.01);
}

TEST_CASE("A mesh with flaws is taken and one that is wrong is refused by name") {
    ClothMesh flawed = round_cloth(0.5, 1, 3);
    flawed.points_m.emplace_back(9, 9, 9);
    flawed.triangles.insert(flawed.triangles.end(), {{0, 0, 1}, flawed.triangles[0], {1, 0, 20}});
    Cloth cloth = Cloth::from_mesh(flawed, {});
    blow(cloth, {.wind_mps = 5}, 2);
    CHECK(std::isfinite(cloth.energy_j({})));
    CHECK_THROWS_WITH(cloth.set_particles(ParticleWind()), mentions("a grid"));
    CHECK_THROWS_WITH(Cloth::from_mesh({}, {}), mentions("needs a triangle"));
    flawed.pins = {-1};
    CHECK_THROWS_WITH(Cloth::from_mesh(flawed, {}), mentions("a pin names point -1"));
    flawed.triangles.push_back({0, 1, 999});
    CHECK_THROWS_WITH(Cloth::from_mesh(flawed, {}), mentions("a triangle names point 999"));
}

TEST_CASE("A cloth of triangles moves alike on every instruction set") {
    std::vector<std::vector<glm::vec3>> results;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Cloth cloth = Cloth::from_mesh(round_cloth(0.5, 1, 4), {});
        blow(cloth, {.wind_mps = 5, .gust = 1}, 1);
        results.push_back(positions_of(cloth));
        CHECK(results.back() == results.front());
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("A copied or restored cloth goes on bit for bit") {
    const Rig rig = GENERATE(Rig::Flag, Rig::Windsock, Rig::None);
    const Air air{.wind_mps = GENERATE(0.0, 4.0), .wind_from_deg = 270, .gust = 1};
    CAPTURE(rig, air.wind_mps);
    const ClothDef def{.rig = rig, .foot_m = {-0.4, 1.8, 0}, .top_m = 2, .columns = 16, .rows = 12};
    const Globe globe;
    const auto play = [&](Cloth& cloth, Flight& flight, int steps) {
        for (int step = 0; step < steps; ++step, flight.step())
            cloth.step(Wind(air), globe, flight.time_s(), cloth_step_s, std::array{&flight});
    };
    Cloth cloth(def);
    cloth.set_particles(ParticleWind{.count = 200});
    Flight flight(throw_of("javelin", {.speed_mps = 25}));
    play(cloth, flight, GENERATE(9, 150));

    Cloth assigned(ClothDef{});
    assigned = cloth;
    Cloth restored(def);
    blow(restored, {.wind_mps = 9}, 0.2);
    restored.restore(cloth.save());
    const Flight earlier = flight;
    play(cloth, flight, 120);
    CHECK((cloth.is_torn() || rig == Rig::None));
    for (Cloth* twin : {&assigned, &restored}) {
        Flight again = earlier;
        play(*twin, again, 120);
        CHECK((twin->save() == cloth.save()));
        CHECK((again.save() == flight.save()));
        CHECK(twin->triangles().size() == cloth.triangles().size());
    }
}

TEST_CASE("A cloth refuses damaged or foreign bytes and stays as it was") {
    Cloth cloth(ClothDef{});
    std::vector<std::byte> bytes = cloth.save();
    blow(cloth, {}, 0.2);
    const std::vector<glm::vec3> before_m = positions_of(cloth);
    CHECK_THROWS_WITH(cloth.restore(Cloth({.columns = 25}).save()), mentions("set up differently"));
    CHECK_THROWS_WITH(cloth.restore(std::span(bytes).first(1000)), mentions("damaged"));
    bytes.at(1000) ^= std::byte{1};
    CHECK_THROWS_WITH(cloth.restore(bytes), mentions("damaged"));
    CHECK(positions_of(cloth) == before_m);
}

} // namespace
} // namespace updraft::test
