#include "core/random.hpp"
#include "formats/course_link.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "world/areas.hpp"

namespace updraft::test {
namespace {

std::optional<std::size_t> topmost_by_scan(const std::vector<Area>& areas, const glm::dvec2& place_m) {
    for (std::size_t index = areas.size(); index-- > 0;)
        if (areas[index].contains(place_m)) return index;
    return std::nullopt;
}

// Whole numbers, so that places fall on corners, on edges and on the borders of the index's nodes.
glm::dvec2 whole_place_m(Random& random, double reach_m) {
    return glm::round(glm::dvec2{random.uniform(-reach_m, reach_m), random.uniform(-reach_m, reach_m)});
}

TEST_CASE("The index of areas answers as a scan of them all does") {
    Random random(GENERATE(range(0, 12)));
    std::vector<Area> areas(1 + static_cast<int>(random.uniform(0, 20)));
    for (Area& area : areas) {
        const double step_m = random.uniform() < 0.5 ? 8 : 60;
        area.radius_m = random.uniform() < 0.5 ? 0 : std::ceil(random.uniform(0, step_m));
        area.points_m = {whole_place_m(random, 200)};
        for (int left = static_cast<int>(random.uniform(area.radius_m > 0 ? 0 : 2, 60)); left > 0; --left)
            area.points_m.push_back(area.points_m.back() + whole_place_m(random, step_m));
    }
    const AreaIndex index(areas);
    int held = 0;
    int wrong = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        const Area& near = areas[trial % areas.size()];
        const glm::dvec2 place_m =
            near.points_m[trial % near.points_m.size()] + whole_place_m(random, trial % 50);
        const std::optional<std::size_t> expected = topmost_by_scan(areas, place_m);
        const AreaIndex part(index, {place_m - glm::dvec2(trial % 3), place_m + glm::dvec2(trial % 2)});
        held += expected ? 1 : 0;
        wrong += index.topmost_at(place_m) != expected || part.topmost_at(place_m) != expected ? 1 : 0;
    }
    CHECK(wrong == 0);
    CHECK(held > 0);
    CHECK(held < 4000);
}

TEST_CASE("A place tests only a small share of an area with very many points") {
    const CourseDescription course = read_course_link(contents(UPDRAFT_TEST_DATA "/slow_woods.link"));
    Area area = course.woods.at(0).area;
    REQUIRE(area.points_m.size() > 9000);
    SECTION("A thin stroke") {}
    SECTION("A broad stroke") { area.radius_m = 500; }
    SECTION("A polygon") { area.radius_m = 0; }
    SECTION("A stroke that also goes far away") { area.points_m.emplace_back(100000, 0); }
    const AreaIndex index({area});
    Random random(1);
    constexpr int places = 300;
    std::size_t cost = 0;
    for (int trial = 0; trial < places; ++trial) cost += index.cost_at(whole_place_m(random, 1200));
    CHECK(cost / places < area.points_m.size() / 15);
}

} // namespace
} // namespace updraft::test
