// GDAL opens only the file that was named and its plain sidecars, whatever those say.
#include "core/confined_thread.hpp"
#include "formats/world_file.hpp"
#include "maps/map_files.hpp"
#include "maps/tripwires.hpp"
#include "support/catch.hpp"

#include <updraft/files.hpp>

#include <linux/landlock.h>
#include <sys/syscall.h>

#include <fstream>

namespace updraft::test {
namespace {

bool kernel_confines_files() {
    if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0) return true;
    WARN("This kernel has no Landlock, so the test is left out");
    return false;
}

// A proxy would take the calls that the server is to see.
Finished run_directly(Words command) {
    command.insert(command.begin(), {"env", "no_proxy=*"});
    return run(command);
}

Finished throw_with(const std::string& flag, const std::string& file) {
    return run_directly({built_program("updraft-sim"), "throw", flag, file});
}

// A raster of the tilted grid's size, whose values come from elsewhere.
std::string pointer_to(const std::string& source) {
    return fmt::format(R"(<VRTDataset rasterXSize="60" rasterYSize="60">
        <Metadata><MDI key="INTERNAL_MASK_FLAGS_1">2</MDI></Metadata>
        <VRTRasterBand dataType="Byte" band="1"><SimpleSource><SourceFilename>{}</SourceFilename>
        <SourceBand>1</SourceBand></SimpleSource></VRTRasterBand></VRTDataset>)",
                       source);
}

// The grid, as "a.EXTENSION", with whatever sidecars that format has.
std::string grid_as(const Scratch& scratch, const std::string& driver, const std::string& extension,
                    const std::string& tilt) {
    std::string grid = scratch.path("a." + extension);
    run_tool({"gdal_translate", "-of", driver, tilt, grid});
    return grid;
}

std::string zipped(const Scratch& scratch) {
    run_tool({"sh", "-c", R"(cd "$0" && zip x.zip a.*)", scratch.path("")});
    return scratch.path("x.zip");
}

TEST_CASE("The tripwires catch GDAL's own tools as they follow a mask") {
    const Scratch scratch;
    const Scratch elsewhere;
    const std::string other = tilted_geotiff(elsewhere);
    const std::string grid = grid_as(scratch, "GTiff", "tif", other);
    const WatchedServer server;
    const WatchedFile watched(other);
    for (const std::string& source : {"/vsicurl/" + server.address() + "/b.tif", other}) {
        scratch.write("a.tif.msk", pointer_to(source));
        run_directly({"gdal_translate", "-b", "mask", grid, scratch.path("mask.tif")});
    }
    CHECK(server.was_called());
    CHECK(watched.was_read());
}

TEST_CASE("A mask or an overview leads GDAL to no address and no other file") {
    const auto [driver, extension] = GENERATE(table<std::string, std::string>(
        {{"GTiff", "tif"}, {"EHdr", "bil"}, {"HFA", "img"}, {"GPKG", "gpkg"}}));
    const bool is_zipped = GENERATE(false, true);
    const bool is_remote = GENERATE(false, true);
    CAPTURE(driver, is_zipped, is_remote);
    const Scratch scratch;
    const Scratch elsewhere;
    const std::string other = tilted_geotiff(elsewhere);
    const std::string name = "a." + extension;
    const std::string grid = grid_as(scratch, driver, extension, other);
    const WatchedServer server;
    const WatchedFile watched(other);
    const std::string source = is_remote ? "/vsicurl/" + server.address() + "/b.tif" : other;
    const auto open = [&] { return throw_with("--world", is_zipped ? zipped(scratch) : grid); };

    scratch.write(name + ".ovr", pointer_to(source));
    scratch.write("a.aux", "EHFA_HEADER_TAG" + pointer_to(source));
    CHECK(open().code == 0);
    scratch.write(name + ".aux.xml", "<PAMDataset><Metadata domain='OVERVIEWS'><MDI key='OVERVIEW_FILE'>" +
                                         source + "</MDI></Metadata></PAMDataset>");
    CHECK(open().code == 0);
    scratch.write(name + ".msk", pointer_to(source));
    CHECK_THAT(open().errors, mentions("has a mask, " + name + ".msk, that is not a TIFF"));
    CHECK_FALSE(server.was_called());
    CHECK_FALSE(watched.was_read());
}

TEST_CASE("An overview that a GeoTIFF names within itself is not opened") {
    const Scratch scratch;
    const WatchedServer server;
    const std::string address = "/vsicurl_streaming/" + server.address() + "/b.tif";
    // The tool writes only the default domain, so the real name takes the place of one as long.
    const std::string name = R"(OVERVIEW_FILE" domain="OVERVIEWS)";
    const std::string stand_in(name.size(), 'X');
    run_tool(
        {"gdal_translate", "-mo", stand_in + "=" + address, tilted_geotiff(scratch), scratch.path("a.tif")});
    scratch.write("a.tif", replaced(contents(scratch.path("a.tif")), stand_in, name));
    CHECK(throw_with("--world", scratch.path("a.tif")).code == 0);
    CHECK_FALSE(server.was_called());
    run_directly({"gdalinfo", scratch.path("a.tif")});
    CHECK(server.was_called());
}

TEST_CASE("Map data leads GDAL to no address and no other file") {
    const Scratch scratch;
    const WatchedServer server;
    const WatchedFile watched(scratch.write("other.kml", "<kml/>"));
    const std::string source =
        GENERATE(false, true) ? server.address() + "/b.kml" : scratch.path("other.kml");
    const auto with_crs = [](const std::string& crs) {
        return replaced(two_holes, R"("features":)", R"("crs":)" + crs + R"(,"features":)");
    };
    const std::string entity =
        fmt::format("<?xml version='1.0'?><!DOCTYPE a [<!ENTITY b SYSTEM '{}'>]>", source);
    const std::vector<std::pair<std::string, std::string>> files{
        {"link.geojson", with_crs(R"({"type":"link","properties":{"href":")" + source + "\"}}")},
        {"name.geojson", with_crs(R"({"type":"name","properties":{"name":")" + source + "\"}}")},
        {"pointer.geojson", "<OGRVRTDataSource><OGRVRTLayer name='a'><SrcDataSource>" + source +
                                "</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>"},
        {"a.kml",
         fmt::format("<kml xmlns='http://www.opengis.net/kml/2.2'><Document><NetworkLink><Link><href>{0}"
                     "</href></Link></NetworkLink><Placemark><styleUrl>{0}#s</styleUrl><Point>"
                     "<coordinates>9,60</coordinates></Point></Placemark></Document></kml>",
                     source)},
        {"a.gpx", entity + "<gpx version='1.1'><wpt lat='60' lon='9'><name>&b;</name></wpt></gpx>"},
        {"a.osm", entity + "<osm version='0.6'><node id='1' lat='60' lon='9'>&b;</node></osm>"}};
    for (const auto& [name, text] : files) {
        CAPTURE(name, source);
        const int code = throw_with("--course", scratch.write(name, text)).code;
        CHECK((code == 0 || code == 2));
        CHECK_FALSE(server.was_called());
        CHECK_FALSE(watched.was_read());
    }
}

TEST_CASE("A path in a header or a projection or a link reaches no other file") {
    if (!kernel_confines_files()) return;
    const Scratch scratch;
    const std::string tilt = tilted_geotiff(scratch);
    std::filesystem::create_directory(scratch.path("in"));
    std::string grid;
    std::string other;
    SECTION("An Imagine file names the file of its heights") {
        run_tool({"gdal_translate", "-co", "USE_SPILL=YES", tilt, scratch.path("___b.img")});
        other = scratch.path("b.ige");
        std::filesystem::rename(scratch.path("___b.ige"), other);
        grid =
            scratch.write("in/a.img", replaced(contents(scratch.path("___b.img")), "___b.ige", "../b.ige"));
    }
    SECTION("A projection names a file of definitions") {
        other = scratch.write("definitions", "<1> +proj=utm +zone=32 +datum=WGS84 <>\n");
        grid = scratch.write("in/a.tif", contents(tilt));
        scratch.write("in/a.tif.aux.xml",
                      "<PAMDataset><SRS>+proj=utm +init=\"" + other + ":1\"</SRS></PAMDataset>");
    }
    SECTION("A sidecar is a link") {
        run_tool({"gdal_translate", "-of", "EHdr", tilt, scratch.path("b.bil")});
        other = scratch.path("b.hdr");
        grid = scratch.write("in/a.bil", contents(scratch.path("b.bil")));
        std::filesystem::create_symlink(other, scratch.path("in/a.hdr"));
    }
    const WatchedFile watched(other);
    throw_with("--world", grid);
    CHECK_FALSE(watched.was_read());
    run({"gdalinfo", "-checksum", grid});
    CHECK(watched.was_read());
}

TEST_CASE("A confined thread can make no socket and leaves its caller free") {
    const Scratch scratch;
    const std::string allowed = scratch.write("allowed", "");
    const std::string other = scratch.write("other", "");
    int made = 0;
    std::array<bool, 4> could{};
    std::filesystem::path used;
    run_confined({allowed}, [&](const std::filesystem::path& scratch_folder) {
        made = socket(AF_INET, SOCK_STREAM, 0);
        could = {std::ifstream(allowed).good(), std::ofstream(scratch_folder / "a").good(),
                 std::ifstream(other).good(), std::ofstream(allowed).good()};
        used = scratch_folder;
    });
    CHECK(made == -1);
    if (kernel_confines_files()) CHECK(could == std::array{true, true, false, false});
    CHECK_FALSE(std::filesystem::exists(used));
    CHECK(std::ifstream(other).good());
    CHECK_NOTHROW(WatchedServer());
}

TEST_CASE("Each kind of mask and no-data value still marks voids") {
    const Scratch scratch;
    // One point is 0 among others of 7, so a mask that is made from the heights hides only that one.
    const std::string source =
        scratch.write("in.asc", "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 5\n7 7 7\n7 0 7\n");
    const auto [name, how] = GENERATE(table<std::string, Words>(
        {{"a.tif", {"-a_nodata", "0"}},
         {"a.img", {"-a_nodata", "0"}},
         {"a.bil", {"-a_nodata", "0"}},
         {"a.tif", {"-mask", "1", "--config", "GDAL_TIFF_INTERNAL_MASK", "YES"}},
         {"a.tif", {"-mask", "1", "--config", "GDAL_TIFF_INTERNAL_MASK", "NO"}},
         {"a.img", {"-mask", "1"}},
         {"a.tif", {"-ot", "Byte", "-b", "1", "-b", "1", "-colorinterp", "gray,alpha"}},
         {"a.jp2",
          {"-co", "REVERSIBLE=YES", "-co", "QUALITY=100", "-ot", "Byte", "-b", "1", "-b", "1", "-colorinterp",
           "gray,alpha"}}}));
    CAPTURE(name, how);
    Words translate{"gdal_translate", source, scratch.path(name)};
    translate.insert(translate.end(), how.begin(), how.end());
    run_tool(translate);
    CHECK(read_heightmap(scratch.path(name)).heights_m == std::vector<float>(6, 7));
    CHECK(read_heightmap(zipped(scratch)).heights_m == std::vector<float>(6, 7));
}

TEST_CASE("Formats of several files still find their sidecars") {
    const auto [driver, extension] = GENERATE(table<std::string, std::string>({{"AAIGrid", "asc"},
                                                                               {"EHdr", "bil"},
                                                                               {"ENVI", "dat"},
                                                                               {"SAGA", "sdat"},
                                                                               {"RST", "rst"},
                                                                               {"GSBG", "grd"},
                                                                               {"GPKG", "gpkg"},
                                                                               {"netCDF", "nc"}}));
    CAPTURE(driver);
    const Scratch scratch;
    const std::string grid = grid_as(scratch, driver, extension, tilted_geotiff(scratch));
    const WorldDescription world = describe_world(grid, {.course = scratch.write("two.geojson", two_holes)});
    CHECK(world.terrain.height_m(world.course->course.holes.at(0).basket_m()) == Approx(103.5).margin(0.1));
}

} // namespace
} // namespace updraft::test
