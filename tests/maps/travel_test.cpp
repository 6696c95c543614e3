// What `import` and the editor's Export write opens the same on another machine, and holds no path.
#include "formats/image.hpp"
#include "formats/surface_map.hpp"
#include "formats/world_file.hpp"
#include "formats/world_folder.hpp"
#include "maps/map_files.hpp"
#include "support/catch.hpp"

#include <updraft/files.hpp>

#include <cstdlib>
#include <memory>

namespace updraft::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* plain_course = "kind = 'course'\n[[holes]]\ntee_m = [0, 5]\nbasket_m = [25, 80]\n";

std::string picture_of(const glm::u8vec4& colour) { return png_bytes(Image(2, 2, colour)); }

// Its two pictures have the same name, and its fabric has that of a file that the folder needs.
std::string course_with_own_cloths(const Scratch& sender) {
    fs::create_directory(sender.path("more"));
    sender.write("flag.png", picture_of({255, 0, 0, 255}));
    sender.write("more/flag.png", picture_of({0, 0, 255, 255}));
    sender.write("more/course.toml",
                 "# From " + sender.path("") + "\nkind = 'fabric'\ndensity_kgm2 = 0.07\n");
    return sender.write("mine.toml", std::string(plain_course) +
                                         "[[cloths]]\nat_m = [5, 5]\nfabric = 'more/course.toml'\n"
                                         "[[cloths]]\nat_m = [7, 5]\npicture = 'flag.png'\n"
                                         "[[cloths]]\nat_m = [9, 5]\npicture = 'more/flag.png'\n");
}

// It differs from a bare heightmap's in every key.
std::string own_world_file(const Scratch& sender) {
    tilted_geotiff(sender);
    Image surfaces(2, 2, surface_map_colours[1]);
    surfaces.at(1, 0) = surface_map_colours[2];
    sender.write("surfaces.png", png_bytes(surfaces));
    sender.write("colours.png", picture_of({9, 99, 9, 255}));
    sender.write("arms.png", picture_of({9, 9, 9, 255}));
    sender.write("silk.toml", "kind = 'fabric'\ndensity_kgm2 = 0.03\ntethers = true\n");
    return sender.write("hill.toml", R"(kind = 'world'
        heightmap = 'tilt.tif'
        surface_map = 'surfaces.png'
        colour_map = 'colours.png'
        water_level_m = 80
        snow_line_m = 180
        sun_from_deg = 100
        sun_elevation_deg = 50
        start_m = [3, 4]
        air = { wind = 7, wind-from = 10, seed = 3 }
        scatter = { trees_per_hectare = 20, seed = 9 }
        props = [{ kind = 'oak', at_m = [40, 40] }]
        cloths = [{ at_m = [1, 9], fabric = 'silk.toml', picture = 'arms.png' }])");
}

fs::path exported(const WorldDescription& world, const Scratch& receiver) {
    setenv("XDG_DOCUMENTS_DIR", receiver.path("").c_str(), 1);
    fs::path written = export_course(world.course.value(), world, "mine");
    unsetenv("XDG_DOCUMENTS_DIR");
    return written;
}

std::vector<std::string> pictures_of(const WorldDef& world) {
    std::vector<std::string> pictures{world.look.colour_map.empty() ? "" : contents(world.look.colour_map)};
    for (const PlacedCloth& cloth : world.cloths) pictures.push_back(contents(cloth.picture));
    return pictures;
}

void check_same_world(const World& sent, const World& received) {
    const WorldDef& before = sent.def();
    const WorldDef& after = received.def();
    CHECK((sent.terrain().map().heights_m == received.terrain().map().heights_m));
    CHECK((before.surfaces == after.surfaces));
    CHECK((before.props == after.props));
    CHECK(before.course == after.course);
    CHECK(before.air == after.air);
    CHECK(before.start_m == after.start_m);
    CHECK(before.water_level_m == after.water_level_m);
    CHECK(before.look.snow_line_m == after.look.snow_line_m);
    CHECK(before.look.sun_from_deg == after.look.sun_from_deg);
    CHECK(before.look.sun_elevation_deg == after.look.sun_elevation_deg);
    CHECK(std::ranges::equal(before.cloths, after.cloths, {}, &PlacedCloth::def, &PlacedCloth::def));
}

TEST_CASE("A course's folder holds its ground and fabrics and pictures and no path") {
    const std::string kind = GENERATE("flat", "downs", "heightmap", "world file");
    const bool is_export = GENERATE(false, true);
    CAPTURE(kind, is_export);
    auto sender = std::make_unique<Scratch>();
    const Scratch receiver;
    const std::string course = course_with_own_cloths(*sender);
    std::string ground = kind;
    if (kind == "heightmap") ground = tilted_geotiff(*sender);
    if (kind == "world file") ground = own_world_file(*sender);
    const auto sent = load_world(ground, {.course = course});
    const std::vector<std::string> pictures = pictures_of(sent->def());

    fs::path written = receiver.path("imported");
    if (is_export)
        written = exported(describe_world(ground, {.course = course}), receiver);
    else
        REQUIRE(run_sim("import", {"--world", ground, "--course", course, "--out", written}).code == 0);
    sender.reset();
    const fs::path folder = receiver.path("moved");
    fs::rename(written, folder);

    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        CAPTURE(entry.path());
        if (entry.path().extension() != ".toml") continue;
        CHECK_THAT(contents(entry.path()), !mentions("/"));
        if (entry.path().filename().string().starts_with("course"))
            check_same_world(*sent, *load_world(world_for_course(entry.path().string(), "valley"),
                                                {.course = entry.path()}));
    }
    const auto received = load_world(folder.string());
    check_same_world(*sent, *received);
    CHECK((pictures_of(received->def()) == pictures));
}

TEST_CASE("A course that needs only what is shipped is exported as one file") {
    const Scratch scratch;
    const std::string course = scratch.write(
        "c.toml", std::string(plain_course) + "[[cloths]]\nat_m = [5, 5]\npicture = 'stripes.png'\n");
    const std::string file = exported(describe_world("downs", {.course = course}), scratch);
    CHECK_THAT(contents(file), !mentions("/"));
    check_same_world(*load_world("downs", {.course = course}),
                     *load_world(world_for_course(file, "flat"), {.course = file}));
}

TEST_CASE("An export keeps the flags with which its ground was opened") {
    const Scratch scratch;
    const HeightmapOptions options{
        .cell_m = 7, .water_level_m = 80, .course = scratch.write("c.toml", plain_course)};
    const std::string ground = tilted_geotiff(scratch);
    check_same_world(*load_world(ground, options),
                     *load_world(exported(describe_world(ground, options), scratch).string()));
}

TEST_CASE("A folder opens by its bare name and so does a course beside it that names it") {
    const Scratch scratch;
    REQUIRE(run_sim("import", {"--world", tilted_geotiff(scratch), "--out", scratch.path("park")}).code == 0);
    scratch.write("beside.toml", std::string("world = 'park'\n") + plain_course);
    fs::create_directory(scratch.path("empty"));
    const auto throw_there = [&](const char* flag, const char* name) {
        return run({"env", "-C", scratch.path(""), built_program("updraft-sim"), "throw", flag, name});
    };
    CHECK(throw_there("--world", "park").code == 0);
    CHECK(throw_there("--course", "beside.toml").code == 0);
    CHECK_THAT(throw_there("--world", "empty").errors, mentions("empty: is a folder with no world.toml"));
    CHECK_THAT(throw_there("--world", "vally").errors, mentions("did you mean 'valley'"));
}

} // namespace
} // namespace updraft::test
