#include "formats/course_file.hpp"
#include "formats/world_file.hpp"
#include "support/catch.hpp"
#include "support/jobs.hpp"
#include "support/scenes.hpp"
#include "support/scratch.hpp"
#include "world/world_builder.hpp"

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

TEST_CASE("A course that is written reads back the same") {
    const Scratch scratch;
    CourseDescription course = read_course(asset_folder() / "courses" / "valley.toml");
    REQUIRE(course.course.holes.size() == 9);
    course.course.name = "Sam’s \"back\" field \\ 'é'";
    course.course.holes[0].tip = "Two\nlines\t''' # and more";
    course.course.holes[1].line_m = {{0.1 + 0.2, -1e-7}, {20, 30}, {25, 60}, {1 / 3.0, 99999.999}};
    course.course.holes[1].line_m.back().y /= 1000;
    course.props.push_back({Prop::Kind::Boulder, {-3, 4.25}, 0.7});
    CHECK(read_course(scratch.write("copy.toml", course_toml(course))) == course);
}

TEST_CASE("A world's description can be edited and built again with no file") {
    WorldDescription description = describe_world("valley");
    const auto before = build_world(description, test_jobs());
    description.course.value().course.holes.resize(1);
    const auto after = build_world(description, test_jobs());

    const auto baskets = [](const World& world) {
        return std::ranges::count(world.def().props, Prop::Kind::Basket, &Prop::kind);
    };
    CHECK(baskets(*before) - baskets(*after) == 8);
    // The trees that the other holes had felled stand again.
    CHECK(after->def().props.size() > before->def().props.size());
}

} // namespace

} // namespace updraft::test
