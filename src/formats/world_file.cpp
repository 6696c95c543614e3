#include "formats/world_file.hpp"

#include "core/geometry.hpp"
#include "formats/catalogue.hpp"
#include "formats/course_file.hpp"
#include "formats/heightmap_readers.hpp"
#include "formats/names.hpp"
#include "formats/prop_keys.hpp"
#include "formats/surface_map.hpp"
#include "formats/text.hpp"
#include "formats/throw_keys.hpp"
#include "world/world_builder.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft {
namespace {

constexpr Air usual_air{.wind_mps = 4, .wind_from_deg = 250, .gust = 1};
constexpr Scatter usual_scatter{.trees_per_hectare = 55, .boulders_per_hectare = 3};

Terrain to_terrain(Heightmap map, const std::filesystem::path& file) {
    try {
        return Terrain(std::move(map));
    } catch (const InputError& fault) {
        throw file_error(file, fault.what());
    }
}

Terrain level_terrain() {
    constexpr int side = 513;
    return Terrain({side, side, {4, 4}, std::vector<float>(std::size_t{side} * side)});
}

// SRTM gives the sea as exactly zero, which no land is over any large part of a tile. It has no sea bed,
// so this digs one. Returns the sea's level.
std::optional<double> find_sea(Heightmap& map) {
    std::vector<float>& heights_m = map.heights_m;
    if (std::ranges::count(heights_m, 0.0F) < std::ssize(heights_m) / 20 || std::ranges::max(heights_m) < 1)
        return std::nullopt;
    std::ranges::replace(heights_m, 0.0F, -4.0F);
    return 0;
}

std::filesystem::path usual_picture() { return asset_folder() / "textures" / "flag.png"; }

PlacedCloth usual_flag() { return {{.fabric = load_fabric("polyester")}, usual_picture()}; }

void add_course(const std::filesystem::path& file, WorldDescription& world) {
    world.course = read_course(file, [&](std::string_view key, const glm::dvec2& place_m) {
        if (world.water_level_m && world.terrain.height_m(place_m) < *world.water_level_m)
            throw InputError(fmt::format("{} is under water in {}", key, world.name));
        const glm::dvec2 half_m = world.terrain.size_m() / 2.0;
        if (glm::any(glm::greaterThan(glm::abs(place_m), half_m)))
            world.notes.push_back(
                fmt::format("{}: {} = [{:g}, {:g}] is beyond the edge of the map, which reaches {:g} m east "
                            "and west, and {:g} m north and south; the ground there is its mirror image",
                            file.filename().string(), key, place_m.x, place_m.y, half_m.x, half_m.y));
    });
    world.flag = usual_flag();
}

WorldDescription read_bare_heightmap(const std::filesystem::path& file, const HeightmapOptions& options) {
    std::vector<std::string> notes;
    Heightmap map = read_heightmap(file, options, notes);
    std::optional<double> water_level_m = options.water_level_m;
    if (!water_level_m && lower_case(file.extension().string()) == ".hgt") water_level_m = find_sea(map);
    WorldDescription world{.terrain = to_terrain(std::move(map), file),
                           .name = file.filename().string(),
                           .water_level_m = water_level_m,
                           .air = usual_air,
                           .cover = DerivedSurfaces(),
                           .scatter = usual_scatter,
                           .flag = usual_flag(),
                           .notes = std::move(notes)};
    if (!options.course.empty()) add_course(find_file(AssetKind::Courses, options.course), world);
    return world;
}

Terrain read_terrain(const TomlTable& top, HeightmapOptions options, std::vector<std::string>& notes) {
    if (!top.has("heightmap")) {
        note_unused_on_level_ground(options, notes);
        return level_terrain();
    }
    if (!options.cell_m && top.has("cell_m")) options.cell_m = top.quantity("cell_m", cell_range);
    if (!options.height_range_m && top.has("height_range_m"))
        options.height_range_m = top.quantity("height_range_m", height_span_range);
    const auto read_choice = [&]<class Enum>(std::optional<Enum>& option, const char* key,
                                             const std::vector<std::string>& names) {
        if (!option && top.has(key)) option = static_cast<Enum>(top.choice(key, names));
    };
    read_choice(options.encoding, "encoding", encoding_names);
    read_choice(options.height_unit, "height_unit", height_unit_names);
    read_choice(options.raw_format, "raw_format", raw_format_names);
    read_choice(options.first_row, "first_row", first_row_names);
    if (!options.columns && top.has("columns")) options.columns = top.whole("columns", side_range, 0);
    const std::filesystem::path file = top.file("heightmap", asset_folder() / "worlds");
    return to_terrain(read_heightmap(file, options, notes), file);
}

Air read_air(const TomlTable& top) {
    const std::optional<TomlTable> table = top.table("air");
    Throw setup;
    setup.air = usual_air;
    if (!table) return setup.air;
    table->allow(keys_of(Parameter::Group::Weather));
    read_parameters(*table, Parameter::Group::Weather, setup);
    return setup.air;
}

WorldLook read_look(const TomlTable& top) {
    WorldLook look;
    look.sun_from_deg = top.quantity("sun_from_deg", parameter("heading").range, look.sun_from_deg);
    look.sun_elevation_deg = top.quantity("sun_elevation_deg", {5, 90, "deg"}, look.sun_elevation_deg);
    if (top.has("snow_line_m")) look.snow_line_m = top.quantity("snow_line_m", water_level_range);
    look.colour_map = top.file("colour_map");
    return look;
}

Scatter read_scatter(const TomlTable& top) {
    const std::optional<TomlTable> table = top.table("scatter");
    if (!table) return usual_scatter;
    table->allow({"trees_per_hectare", "boulders_per_hectare", "seed"});
    constexpr Range density{0, 400, ""};
    return {table->quantity("trees_per_hectare", density, usual_scatter.trees_per_hectare),
            table->quantity("boulders_per_hectare", density, usual_scatter.boulders_per_hectare),
            static_cast<std::uint32_t>(table->whole("seed", seed_range, 0))};
}

PlacedCloth read_cloth(const TomlTable& table, const Air& air) {
    table.allow({"rig", "fabric", "picture", "at_m", "heading_deg", "top_m", "size_m", "grid"});
    ClothDef def;
    def.rig = static_cast<Rig>(table.choice("rig", rig_names, 0));
    const std::string fabric = table.text("fabric", "polyester");
    table.blame([&] {
        def.fabric = load_fabric(find_file(AssetKind::Fabrics, fabric, table.path().parent_path()).string());
    });
    def.foot_m = {table.pair("at_m", place_range), 0};
    def.heading_deg = table.number("heading_deg", opposite_deg(air.wind_from_deg));
    def.top_m = table.number("top_m", 4);
    const glm::dvec2 size_m =
        table.pair("size_m", ClothDef::size_range, glm::dvec2(def.length_m, def.height_m));
    const glm::ivec2 grid = table.pair("grid", ClothDef::grid_range, glm::dvec2(def.columns, def.rows));
    def.length_m = size_m.x;
    def.height_m = size_m.y;
    def.columns = grid.x;
    def.rows = grid.y;
    table.blame([&] { def.check(); });
    return {def,
            table.has("picture") ? table.file("picture", usual_picture().parent_path()) : usual_picture()};
}

std::vector<PlacedCloth> read_cloths(const TomlTable& top, const Air& air) {
    constexpr int most_points = 100000;
    std::vector<PlacedCloth> cloths;
    int points = 0;
    for (const TomlTable& table : top.tables("cloths", WorldDef::most_cloths)) {
        const ClothDef& added = cloths.emplace_back(read_cloth(table, air)).def;
        points += added.columns * added.rows;
        if (points > most_points)
            throw table.error("grid",
                              fmt::format("a world's cloths may have at most {} points in all", most_points));
    }
    return cloths;
}

WorldDescription read_world_file(const std::filesystem::path& file, const HeightmapOptions& options) {
    const TomlTable top = TomlTable::open(file, {"world"});
    top.allow({"format",        "kind",
               "name",          "heightmap",
               "cell_m",        "height_range_m",
               "encoding",      "columns",
               "surface_map",   "colour_map",
               "water_level_m", "snow_line_m",
               "sun_from_deg",  "sun_elevation_deg",
               "start_m",       "start_heading_deg",
               "air",           "scatter",
               "props",         "cloths",
               "course",        "height_unit",
               "raw_format",    "first_row"});
    std::vector<std::string> notes;
    WorldDescription world{.terrain = read_terrain(top, options, notes),
                           .name = top.name(),
                           .water_level_m = options.water_level_m};
    world.notes = std::move(notes);
    if (!world.water_level_m && top.has("water_level_m"))
        world.water_level_m = top.quantity("water_level_m", water_level_range);
    world.start = {top.pair("start_m", place_range, glm::dvec2(0)),
                   top.quantity("start_heading_deg", parameter("heading").range, 0)};
    world.air = read_air(top);
    world.look = read_look(top);
    if (top.has("surface_map"))
        world.cover = read_surface_map(top.file("surface_map", asset_folder() / "worlds"));
    else if (top.has("heightmap"))
        world.cover = DerivedSurfaces();
    world.scatter = read_scatter(top);
    world.cloths = read_cloths(top, world.air);

    std::filesystem::path course =
        options.course.empty() ? "" : find_file(AssetKind::Courses, options.course);
    if (course.empty() && top.has("course"))
        top.blame([&] { course = find_file(AssetKind::Courses, top.text("course"), file.parent_path()); });
    if (!course.empty()) add_course(course, world);
    world.props = read_props(top);
    return world;
}

} // namespace

WorldDescription describe_world(std::string_view name_or_file, HeightmapOptions options) {
    const std::filesystem::path file = find_file(AssetKind::Worlds, name_or_file);
    if (!options.course.empty()) options.course = source_name(AssetKind::Courses, options.course);
    WorldDescription world = lower_case(file.extension().string()) == ".toml"
                                 ? read_world_file(file, options)
                                 : read_bare_heightmap(file, options);
    if (options.water_level_m && *options.water_level_m < world.terrain.lowest_m())
        world.notes.emplace_back("--water-level floods nothing, since all the ground is above it");
    world.source = source_name(AssetKind::Worlds, name_or_file);
    world.options = std::move(options);
    return world;
}

std::shared_ptr<const World> load_world(std::string_view name_or_file, const HeightmapOptions& options,
                                        JobSystem& jobs) {
    return build_world(describe_world(name_or_file, options), jobs);
}

std::shared_ptr<const World> load_world(std::string_view name_or_file, const HeightmapOptions& options) {
    SerialJobs jobs;
    return load_world(name_or_file, options, jobs);
}

} // namespace updraft
