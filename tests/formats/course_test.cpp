#include "support/catch.hpp"
#include "support/scenes.hpp"
#include "support/scratch.hpp"

#include <updraft/files.hpp>

#include <algorithm>
#include <string>

namespace updraft::test {
namespace {

TEST_CASE("A course on any terrain gets mown fairways and baskets with flags") {
    const Scratch scratch;
    const std::string hills = scratch.write("hills.asc", "ncols 3 nrows 3 cellsize 300 0 9 0 9 20 9 0 9 0");
    const std::string course = scratch.write(
        "far.toml",
        "kind = 'course'\n[[holes]]\ntee_m = [200, -250]\nbasket_m = [200, 250]\nfairway_m = '100 ft'");
    const auto on_fairway = [](const Prop& prop) {
        return std::abs(prop.place_m.x - 200) < 30 && std::abs(prop.place_m.y) <= 250;
    };
    REQUIRE(std::ranges::count_if(load_world(hills)->def().props, on_fairway) > 5);

    const auto world = load_world(hills, {.course = course});
    CHECK(std::ranges::count_if(world->def().props, on_fairway) == 1);
    CHECK(world->is_in_basket({200.1, 250, world->height_m({200, 250}) + 0.7}));
    CHECK(glm::dvec2(world->def().cloths.back().def.foot_m) == glm::dvec2(200, 250));
}

TEST_CASE("A bad course is refused with its line and cause") {
    const auto [from, to, words] = GENERATE(table<std::string, std::string, std::string>(
        {{"par = 4", "pars = 4", "c.toml:13: unknown key 'pars'"},
         {"par = 4", "par = 0", "c.toml:13: par must be"},
         {"[[30, 40]]", "[[30]]", "c.toml:15: bends_m must be pairs"},
         {"[0, 20]", "[0, 0]", "c.toml:9: basket_m from tee_m"},
         {"tee_m = [0, 0]", "", "'tee_m' is missing"}}));
    const Scratch scratch;
    CHECK_THROWS_WITH(
        load_world("flat", {.course = scratch.write("c.toml", replaced(small_course_file, from, to))}),
        mentions(words));
    CHECK_THROWS_WITH(
        load_world("flat", {.water_level_m = 1, .course = scratch.write("c.toml", small_course_file)}),
        mentions("under water"));
}

} // namespace

} // namespace updraft::test
