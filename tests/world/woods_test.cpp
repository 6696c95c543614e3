#include "formats/world_file.hpp"
#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "world/world_builder.hpp"

#include <updraft/files.hpp>

#include <algorithm>
#include <set>

namespace updraft::test {
namespace {

// Level ground that is all wooded, with a hole of 80 m at each of these distances east of the start.
std::shared_ptr<const World> wood_with_holes(const std::vector<double>& easts_m) {
    WorldDescription world = describe_world("flat");
    world.start = {{-900, 0}, 0};
    CourseDescription& course = world.course.emplace();
    course.woods = {{{{{-9000, -300}, {9000, -300}, {9000, 300}, {-9000, 300}}}}};
    world.flag.def.fabric = load_fabric("polyester");
    for (const double east_m : easts_m)
        course.course.holes.push_back({.line_m = {{east_m - 900, 0}, {east_m - 900, 80}}});
    return build_world(world, test_jobs());
}

std::vector<Prop> trees_of(const World& world) {
    std::vector<Prop> trees = world.def().props;
    std::erase_if(trees, [](const Prop& prop) { return prop.kind == Prop::Kind::Basket; });
    return trees;
}

TEST_CASE("A wood grows as thickly round a far hole as round the first") {
    const double east_m = GENERATE(1190, 1400, 2000, 8000);
    const auto world = wood_with_holes({0, east_m, east_m + 60});
    const std::vector<Prop> trees = trees_of(*world);
    // A hectare on the far side of the last hole, and one on the near side of the one before.
    for (const double from_m : {east_m + 80, east_m - 120})
        CHECK(std::ranges::count_if(trees, [&](const Prop& tree) {
                  const glm::dvec2 at_m = tree.place_m - glm::dvec2(from_m - 900, 0);
                  return at_m.x > 0 && at_m.x < 100 && at_m.y > 0 && at_m.y < 100;
              }) == within(30, 150));
    std::set<std::pair<double, double>> places_m;
    for (const Prop& tree : trees) places_m.emplace(tree.place_m.x, tree.place_m.y);
    CHECK(places_m.size() == trees.size());
    if (east_m < 1800) CHECK(world->surface({east_m + 120 - 900, 0}) == Surface::Rough);
}

// Records and shared rounds are tied to a world's trees.
TEST_CASE("Holes within reach of the start bring no trees of their own") {
    const std::vector<Prop> trees = trees_of(*wood_with_holes({0, 1160}));
    const double farthest_m =
        std::ranges::max(trees, {}, [](const Prop& tree) { return tree.place_m.x; }).place_m.x;
    CHECK(farthest_m + 900 == within(5, 1200));
}

} // namespace
} // namespace updraft::test
