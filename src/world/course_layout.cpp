#include "world/course_layout.hpp"

#include "core/geometry.hpp"
#include "world/basket.hpp"
#include "world/fields.hpp"

namespace updraft {
namespace {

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
        mow(hole.basket_m(), hole.basket_m(), green_radius_m(hole), terrain, world);
    }
    if (course.range) mow(course.range->at_m(0), course.range->at_m(14), 9, terrain, world);
    if (!course.javelin) return;
    mow(course.javelin->at_m(-fields::runway_length_m), course.javelin->at_m(0), fields::runway_width_m,
        terrain, world);
    for (int ahead_m = 0; ahead_m < fields::sector_length_m - 15; ahead_m += 4)
        mow(course.javelin->at_m(ahead_m), course.javelin->at_m(ahead_m), 7 + 0.27 * ahead_m, terrain, world);
}

void raise_baskets(const PlacedCloth& usual_flag, const Terrain& terrain, WorldDef& world) {
    for (const Hole& hole : world.course.holes) {
        world.props.push_back({Prop::Kind::Basket, hole.basket_m(), basket::height_m});
        if (world.cloths.size() == WorldDef::most_cloths) continue;
        const ClothDef flag{.fabric = usual_flag.def.fabric,
                            .foot_m = {hole.basket_m(), terrain.height_m(hole.basket_m())},
                            .heading_deg = opposite_deg(world.air.wind_from_deg),
                            .top_m = 2.25,
                            .length_m = 0.6,
                            .height_m = 0.4,
                            .columns = 8,
                            .rows = 6};
        world.cloths.push_back({flag, usual_flag.picture});
    }
}

} // namespace

void lay_out_course(const CourseDescription& description, const PlacedCloth& flag, const Terrain& terrain,
                    WorldDef& world) {
    world.course = description.course;
    mow_grounds(terrain, world);
    raise_baskets(flag, terrain, world);
    world.props.insert(world.props.end(), description.props.begin(), description.props.end());
}

} // namespace updraft
