#include "formats/course_file.hpp"

#include "formats/prop_keys.hpp"
#include "world/basket.hpp"
#include "world/fields.hpp"

#include <updraft/files.hpp>
#include <updraft/parameters.hpp>

#include <fmt/format.h>

#include <optional>

namespace updraft {
namespace {

constexpr Range course_place_range{-100000, 100000, "m"};

void check_dry(const TomlTable& table, const char* key, const glm::dvec2& place_m, const Terrain& terrain,
               const WorldDef& world) {
    if (world.water_level_m && terrain.height_m(place_m) < *world.water_level_m)
        throw table.error(key, fmt::format("{} is under water in {}", key, world.name));
}

Hole read_hole(const TomlTable& table, const Terrain& terrain, const WorldDef& world) {
    table.allow({"name", "tip", "par", "tee_m", "bends_m", "basket_m", "fairway_m", "bounds_m"});
    Hole hole{.name = table.text("name", ""),
              .tip = table.text("tip", ""),
              .line_m = table.pairs("bends_m", course_place_range)};
    if (hole.line_m.size() > 8) throw table.error("bends_m", "a hole may have at most 8 bends");
    hole.par = static_cast<int>(table.whole("par", {1, 10, ""}, hole.par));
    hole.line_m.insert(hole.line_m.begin(), table.pair("tee_m", course_place_range));
    hole.line_m.push_back(table.pair("basket_m", course_place_range));
    hole.fairway_m = table.quantity("fairway_m", {0, 50, "m"}, hole.fairway_m);
    hole.bounds_m = table.quantity("bounds_m", {5, 500, "m"}, hole.bounds_m);
    table.blame([&] { Range{3, 1000, "m"}.check(hole.length_m(), "basket_m from tee_m"); });
    check_dry(table, "tee_m", hole.tee_m(), terrain, world);
    check_dry(table, "basket_m", hole.basket_m(), terrain, world);
    return hole;
}

std::optional<ThrowingLine> read_line(const std::optional<TomlTable>& table, const Terrain& terrain,
                                      const WorldDef& world) {
    if (!table) return std::nullopt;
    table->allow({"at_m", "heading_deg"});
    const ThrowingLine line{table->pair("at_m", course_place_range),
                            table->quantity("heading_deg", parameter("heading").range, 0)};
    check_dry(*table, "at_m", line.place_m, terrain, world);
    return line;
}

// A strip with round ends. Sand, rock and water stay as they are.
void mow(const glm::dvec2& from_m, const glm::dvec2& to_m, double half_width_m, const Terrain& terrain,
         WorldDef& world) {
    const auto is_within = [&](const glm::dvec2& place_m) {
        return glm::distance(place_m, nearest_on_segment(from_m, to_m, place_m)) < half_width_m;
    };
    std::erase_if(world.props, [&](const Prop& prop) { return is_within(prop.place_m); });
    if (world.surfaces.empty()) return;
    const glm::dvec2 last_point(terrain.map().columns - 1, terrain.map().rows - 1);
    const glm::ivec2 first =
        glm::clamp(terrain.to_grid(glm::min(from_m, to_m) - half_width_m), glm::dvec2(0), last_point);
    const glm::ivec2 last =
        glm::clamp(terrain.to_grid(glm::max(from_m, to_m) + half_width_m), glm::dvec2(0), last_point);
    for (int row = first.y; row <= last.y; ++row)
        for (int column = first.x; column <= last.x; ++column)
            if (Surface& surface = world.surfaces[terrain.index(column, row)];
                surface == Surface::Rough && is_within(terrain.to_place_m({column, row})))
                surface = Surface::Grass;
}

void mow_grounds(const Terrain& terrain, WorldDef& world) {
    const Course& course = world.course;
    for (const Hole& hole : course.holes) {
        for (std::size_t leg = 1; leg < hole.line_m.size(); ++leg)
            mow(hole.line_m[leg - 1], hole.line_m[leg], hole.fairway_m, terrain, world);
        mow(hole.basket_m(), hole.basket_m(), 1.4 * hole.fairway_m, terrain, world);
    }
    if (course.range) mow(course.range->at_m(0), course.range->at_m(14), 9, terrain, world);
    if (!course.javelin) return;
    mow(course.javelin->at_m(-fields::runway_length_m), course.javelin->at_m(0), fields::runway_width_m,
        terrain, world);
    for (int ahead_m = 0; ahead_m < fields::sector_length_m - 15; ahead_m += 4)
        mow(course.javelin->at_m(ahead_m), course.javelin->at_m(ahead_m), 7 + 0.27 * ahead_m, terrain, world);
}

void raise_baskets(const Terrain& terrain, WorldDef& world) {
    const Fabric fabric = load_fabric("polyester");
    for (const Hole& hole : world.course.holes) {
        world.props.push_back({Prop::Kind::Basket, hole.basket_m(), basket::height_m});
        if (world.cloths.size() == WorldDef::most_cloths) continue;
        const ClothDef flag{.fabric = fabric,
                            .foot_m = {hole.basket_m(), terrain.height_m(hole.basket_m())},
                            .heading_deg = opposite_deg(world.air.wind_from_deg),
                            .top_m = 2.25,
                            .length_m = 0.6,
                            .height_m = 0.4,
                            .columns = 8,
                            .rows = 6};
        world.cloths.push_back({flag, asset_folder() / "textures" / "flag.png"});
    }
}

} // namespace

void lay_course(const std::filesystem::path& file, const Terrain& terrain, WorldDef& world) {
    const TomlTable top = TomlTable::open(file, {"course"});
    top.allow({"format", "kind", "name", "holes", "javelin", "range", "props"});
    world.course = {top.name(),
                    {},
                    read_line(top.table("javelin"), terrain, world),
                    read_line(top.table("range"), terrain, world)};
    for (const TomlTable& hole : top.tables("holes", Course::most_holes))
        world.course.holes.push_back(read_hole(hole, terrain, world));
    mow_grounds(terrain, world);
    raise_baskets(terrain, world);
    read_props(top, world.props);
}

} // namespace updraft
