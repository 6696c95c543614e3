#include "formats/world_folder.hpp"

#include "formats/course_file.hpp"
#include "formats/world_file.hpp"
#include "world/start_place.hpp"

#include <fmt/format.h>

#include <bit>

namespace updraft {
namespace {

std::string heights_toml(const Terrain& terrain) {
    static_assert(std::endian::native == std::endian::little);
    // Floats that are all from 0 to 1 would be read as shares of a range.
    const bool needs_range = terrain.lowest_m() >= 0 && terrain.highest_m() <= 1;
    return fmt::format("heightmap = \"heights.r32\"\nraw_format = \"f32le\"\nfirst_row = \"south\"\ncolumns "
                       "= {}\ncell_m = {}\n{}",
                       terrain.map().columns, toml_pair(terrain.map().cell_m),
                       needs_range ? "height_range_m = 1\n" : "");
}

ThrowingLine start_of(const WorldDescription& world) {
    if (world.start) return *world.start;
    WorldDef def{.water_level_m = world.water_level_m};
    choose_start(world.terrain, def);
    return {def.start_m, def.start_heading_deg};
}

} // namespace

std::vector<std::pair<std::string, std::string>> world_folder_files(const WorldDescription& world) {
    std::vector<std::pair<std::string, std::string>> files;
    std::string text = fmt::format("format = {}\nkind = \"world\"\nname = {}\n", TomlTable::newest_format,
                                   toml_string(world.name));
    if (!world.attribution.empty()) text += fmt::format("attribution = {}\n", toml_string(world.attribution));
    if (!std::holds_alternative<AllGrass>(world.cover)) {
        const std::vector<float>& heights_m = world.terrain.map().heights_m;
        files.emplace_back("heights.r32", std::string(reinterpret_cast<const char*>(heights_m.data()),
                                                      heights_m.size() * sizeof(float)));
        text += heights_toml(world.terrain);
    }
    if (world.water_level_m) text += fmt::format("water_level_m = {}\n", *world.water_level_m);
    const ThrowingLine start = start_of(world);
    text +=
        fmt::format("start_m = {}\nstart_heading_deg = {}\n", toml_pair(start.place_m), start.heading_deg);
    if (std::optional<CourseDescription> course = world.course) {
        course->site = {.world = imported_world_name, .start = course->site.start};
        files.emplace_back("course.toml", course_toml(*course));
        text += "course = \"course.toml\"\n";
    }
    files.emplace_back(imported_world_name, text);
    return files;
}

} // namespace updraft
