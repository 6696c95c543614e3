// Holes that lie beyond the map that is baked round the start.
#include "formats/world_file.hpp"
#include "scene/landscape.hpp"
#include "scene/map_regions.hpp"
#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "world/world_builder.hpp"

#include <updraft/files.hpp>

#include <algorithm>

namespace updraft::test {
namespace {

// A fairway is brighter than the plain ground, and trees shade the wood beside it.
void check_is_painted(const scene::Landscape& landscape, const Hole& hole) {
    const glm::dvec2 middle_m = (hole.tee_m() + hole.basket_m()) / 2.0;
    CHECK(landscape.maps_over(middle_m - 64.0, middle_m + 64.0) != landscape.whole());
    CHECK(landscape.ground_at(middle_m, true).weights.x > 0.8);
    int shaded = 0;
    for (int east_m = 20; east_m < 120; ++east_m)
        shaded += landscape.ground_at(middle_m + glm::dvec2(east_m, 0), true).sunlight < 0.5 ? 1 : 0;
    CHECK(shaded > 20);
}

TEST_CASE("A far hole of map data has its trees and its paint and keeps them through an edit") {
    WorldDescription description = describe_world("flat", {.course = UPDRAFT_TEST_DATA "/far_woods.geojson"});
    const scene::Landscape before(build_world(description, test_jobs()), test_jobs());
    Course& course = description.course.value().course;
    for (const Hole& hole : course.holes) check_is_painted(before, hole);

    const glm::dvec2 pond_m = course.holes.at(1).tee_m() + glm::dvec2(-30, 0);
    course.water.push_back({{pond_m}, 9});
    course.holes.push_back({.line_m = {{200, 0}, {200, 80}}});
    const scene::Landscape after(build_world(description, test_jobs()), before, test_jobs(), {});
    for (const Hole& hole : course.holes) check_is_painted(after, hole);
    CHECK(before.smooth_colour(pond_m).b < 0.4);
    CHECK(after.smooth_colour(pond_m).b > 0.55);
}

TEST_CASE("The maps of far holes together take no more memory than the start's") {
    WorldDescription description = describe_world("flat", {.course = "valley"});
    std::vector<Hole>& holes = description.course.value().course.holes;
    holes.resize(Course::most_holes);
    for (int i = 0; i < std::ssize(holes); ++i)
        holes[i].line_m = {{2000 * (i + 1), 0}, {2000 * (i + 1), 900}};
    const auto world = build_world(description, test_jobs());
    const std::vector<scene::Region> regions =
        scene::local_regions(*world, scene::start_region(*world, scene::usual_map_texels));
    int texels = 0;
    for (const scene::Region& region : regions) texels += region.texels * region.texels;
    CHECK(texels <= 2 * regions[0].texels * regions[0].texels);
    for (const Hole& hole : holes)
        CHECK(std::ranges::any_of(regions, [&](const scene::Region& region) {
            return region.contains(hole.tee_m(), hole.basket_m());
        }));
}

TEST_CASE("The shipped courses need no map but the start's") {
    const auto [name, course] = GENERATE(table<std::string, std::string>(
        {{"valley", "valley"}, {"downs", "thornwood"}, {"downs", "long-downs"}}));
    const auto world = load_world(name, {.course = course});
    CHECK(scene::local_regions(*world, scene::start_region(*world, scene::usual_map_texels)).size() == 1);
}

} // namespace
} // namespace updraft::test
