#include "formats/world_file.hpp"
#include "scene/course_plan.hpp"
#include "scene/map_picture.hpp"
#include "scene/watched.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "world/world_builder.hpp"

#include <algorithm>
#include <set>

namespace updraft::test {
namespace {

using namespace scene;

TEST_CASE("Trees and grass lean with the wind") {
    Watched watched(level_land(Surface::Rough,
                               {.props = {{Prop::Kind::Oak, {3, 20}, 12}, {Prop::Kind::Pine, {-3, 30}, 14}}}),
                    {.wind_mps = 8, .wind_from_deg = 270});
    int kinds = 0;
    for (const Batch& batch : watched.frame().batches) {
        kinds += batch.instances.empty() ? 0 : 1;
        for (const Instance& instance : batch.instances) {
            // A far shrub is too small to be seen to lean.
            if (instance.size_m < 5 && glm::length(instance.position_m) > 15) continue;
            REQUIRE(instance.lean.x > 0.01);
            REQUIRE(std::abs(instance.lean.y) < 1e-4);
        }
    }
    CHECK(kinds >= 4);
}

TEST_CASE("A near tree's wood is drawn where bodies meet it") {
    const Prop tree{GENERATE(Prop::Kind::Oak, Prop::Kind::Pine), {GENERATE(-2.0, 0.5, 3.0), 16}, 15};
    const auto world = level_land(Surface::Grass, {.props = {tree}});
    Watched watched(world);
    int wood = 0;
    int solid = 0;
    for (const Batch& batch : watched.frame().batches)
        for (const Instance& instance : batch.instances)
            for (const Mesh::Vertex& vertex : batch.model->mesh.vertices) {
                if (instance.size_m != 15 || vertex.uv.x != 1 || vertex.position.z < 0.1) continue;
                const glm::vec2 x_axis = instance.turn;
                const glm::vec2 turned =
                    x_axis * vertex.position.x + glm::vec2(-x_axis.y, x_axis.x) * vertex.position.y;
                ++wood;
                solid +=
                    world->is_clear({tree.place_m + 15.0 * glm::dvec2(turned), 15 * vertex.position.z}, 0.06)
                        ? 0
                        : 1;
            }
    CHECK(wood > 300);
    // The last few are on wood that is thin enough to give way.
    CHECK(solid > 0.99 * wood);
}

TEST_CASE("Beyond the terrain's edge there are no shadows of trees that are not there") {
    const auto world = level_land(Surface::Grass, {.props = {{Prop::Kind::Oak, {0, 0}, 14}},
                                                   .look = {.sun_from_deg = 270, .sun_elevation_deg = 45}});
    const Landscape landscape(world, test_jobs());
    CHECK(landscape.ground_at({9, 0}, true).sunlight < 0.2);
    const Image& repeated = landscape.whole()->light;
    CHECK(std::ranges::all_of(repeated.pixels, [](const glm::u8vec4& light) { return light.z == 255; }));
}

TEST_CASE("Baking only the ground that an edit changed gives the picture of a whole bake") {
    WorldDescription description = describe_world("valley");
    const Landscape before(build_world(description, test_jobs()), test_jobs());
    CourseDescription& course = description.course.value();
    course.course.holes[0].line_m.back() += glm::dvec2(-5, -18);
    course.course.water.push_back({{{10, 40}}, 9});
    course.woods.push_back({{{{40, -40}}, 20}});
    const auto edited = build_world(description, test_jobs());
    const Image whole = Landscape(edited, test_jobs()).maps_over({}, {})->lit();
    const auto texels_unlike_whole = [&](const Landscape& landscape) {
        const Image lit = landscape.maps_over({}, {})->lit();
        int count = 0;
        for (std::size_t texel = 0; texel < lit.pixels.size(); ++texel)
            count += glm::distance(glm::vec4(lit.pixels[texel]), glm::vec4(whole.pixels[texel])) > 3 ? 1 : 0;
        return count;
    };
    CHECK(texels_unlike_whole(before) > 5000);
    CHECK(texels_unlike_whole(Landscape(edited, before, test_jobs(), {})) == 0);
}

TEST_CASE("A tree behind the camera still casts its shadow at medium") {
    Watched watched(level_land(Surface::Grass,
                               {.props = {{Prop::Kind::Oak, {0, -9}, 12}}, .look = {.sun_from_deg = 180}}));
    CHECK(watched.frame().shadows.empty());
    watched.level = QualityLevel::Medium;
    const Scene scene = watched.frame();
    REQUIRE(scene.shadows.size() == 2);
    for (const ShadowView& shadow : scene.shadows)
        CHECK(std::ranges::count_if(shadow.batches,
                                    [](const Batch& batch) { return !batch.instances.empty(); }) == 1);
    CHECK(scene.meshes.at(0).role == Role::Shadow);
}

TEST_CASE("Chains swing when a putt hits them and then hang still") {
    Watched watched(level_land(Surface::Grass, {.props = {{Prop::Kind::Basket, {0, 5}, 1.45}}}));
    watched.press(game::Press::Next, 3);
    const auto chains = [&](double frame_s) {
        std::vector<MovingMesh> meshes = watched.frame(frame_s).meshes;
        std::erase_if(meshes, [](const MovingMesh& moving) { return moving.role != Role::Both; });
        return meshes;
    };
    CHECK(chains(0.1).empty());
    while (!watched.game.sandbox().throws().back().rustle)
        REQUIRE(chains(game::tick_s).size() <=
                (watched.game.sandbox().throws().back().flight.ended() ? 0 : 1));
    const Mesh struck = chains(game::tick_s).at(0).mesh;
    const Mesh swung = chains(0.15).at(0).mesh;
    float most_m = 0;
    for (std::size_t i = 0; i < struck.vertices.size(); ++i)
        most_m = std::max(most_m, (swung.vertices[i].position - swung.vertices[0].position).y -
                                      (struck.vertices[i].position - struck.vertices[0].position).y);
    CHECK(most_m == within(0.07, 0.12));
    CHECK(chains(4).empty());
}

TEST_CASE("The valley's shrubs frame every green and stand on no hole") {
    const auto valley = load_world("valley");
    const std::vector<Shrub> shrubs = framing_shrubs(valley->def().course);
    for (const Hole& hole : valley->def().course.holes) {
        CAPTURE(hole.name);
        CHECK(std::ranges::none_of(shrubs, [&](const Shrub& shrub) {
            return hole.distance_from_line_m(shrub.place_m) < hole.fairway_m;
        }));
        CHECK(std::ranges::count_if(shrubs, [&](const Shrub& shrub) {
                  return glm::distance(shrub.place_m, hole.basket_m()) < 25;
              }) > 10);
    }
}

TEST_CASE("A hole's map is darker out of bounds and blends across a slanting edge") {
    const Landscape landscape(level_land(Surface::Sand), test_jobs());
    const Hole hole{.line_m = {{0, 0}, {10, 60}}, .bounds_m = 20};
    const Image map = map_picture(landscape, {{{0, 30}, 0}, {100, 100}}, {100, 100}, &hole);
    CHECK(map.at(3, 50).r < 0.6 * map.at(55, 50).r);
    std::set<int> shades;
    for (int y = 40; y < 60; ++y) shades.insert(map.at(35, y).b / 8);
    CHECK(shades.size() > 4);
}

} // namespace
} // namespace updraft::test
