#include "world/world_builder.hpp"

#include "core/geometry.hpp"
#include "core/overloaded.hpp"
#include "world/course_layout.hpp"
#include "world/start_place.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace updraft {
namespace {

PlacedCloth start_flag(PlacedCloth flag, const Terrain& terrain, const WorldDef& world) {
    const glm::dvec2 place_m = world.start_m + glm::dvec2(direction_of(world.start_heading_deg - 24)) * 10.0;
    const double ground_m = terrain.height_m(place_m);
    flag.def.foot_m = {place_m, std::max(ground_m, world.water_level_m.value_or(ground_m))};
    flag.def.heading_deg = opposite_deg(world.air.wind_from_deg);
    flag.def.top_m = 4;
    return flag;
}

void take_weather(const CourseSite& site, WorldDef& world) {
    world.air = site.air.value_or(world.air);
    if (!site.sun_deg) return;
    world.look.sun_from_deg = site.sun_deg->x;
    world.look.sun_elevation_deg = site.sun_deg->y;
}

} // namespace

std::shared_ptr<const World> build_world(WorldDescription description, JobSystem& jobs) {
    const Terrain& terrain = description.terrain;
    WorldDef world{.name = std::move(description.name),
                   .water_level_m = description.water_level_m,
                   .cloths = std::move(description.cloths),
                   .air = description.air,
                   .look = std::move(description.look),
                   .source = std::move(description.source),
                   .options = std::move(description.options),
                   .notes = std::move(description.notes),
                   .attribution = std::move(description.attribution)};
    if (description.course) take_weather(description.course->site, world);
    for (PlacedCloth& cloth : world.cloths) cloth.def.foot_m.z = terrain.height_m(cloth.def.foot_m);

    if (description.course && description.course->site.start)
        description.start = description.course->site.start;
    if (description.start) {
        world.tee_m = world.start_m = description.start->place_m;
        world.start_heading_deg = description.start->heading_deg;
    } else {
        choose_start(terrain, world);
        world.cloths.push_back(start_flag(description.flag, terrain, world));
    }

    world.surfaces =
        std::visit(Overloaded{[](AllGrass) { return std::vector<Surface>(); },
                              [&](DerivedSurfaces) { return derive_surfaces(terrain, world, jobs); },
                              [&](const SurfaceMap& map) { return surfaces_from_map(terrain, map); }},
                   description.cover);
    world.props = scatter_props(terrain, world, description.scatter);
    if (description.course) lay_out_course(*description.course, description.flag, terrain, world);
    for (const Hole& hole : world.course.holes)
        for (const Mandatory& mandatory : hole.mandatories)
            if (mandatory.drop_zone_m && hole.distance_from_line_m(*mandatory.drop_zone_m) > hole.bounds_m)
                world.notes.push_back(
                    fmt::format("a drop zone of hole {} is out of bounds, so it is not used",
                                &hole - world.course.holes.data() + 1));
    world.props.insert(world.props.end(), description.props.begin(), description.props.end());
    return std::make_shared<const World>(std::move(description.terrain), std::move(world), jobs);
}

} // namespace updraft
