#include "world/windy_land.hpp"

#include "world/areas.hpp"
#include "world/prop_shape.hpp"

#include <algorithm>
#include <numbers>

namespace updraft {
namespace {

// A large map gets a finer area round its start and its holes. A small one is fine enough as a whole.
std::optional<LandArea> detail_of(const Terrain& terrain, const WorldDef& world) {
    Box played;
    played.take_in(world.start_m, 0);
    for (const Hole& hole : world.course.holes)
        for (const glm::dvec2& place_m : hole.line_m) played.take_in(place_m, 0);
    const glm::dvec2 size_m =
        glm::max(played.size_m() * 1.3 + 400.0, glm::max(256.0 * terrain.map().cell_m, 1024.0));
    const glm::dvec2 share = size_m / terrain.size_m();
    if (std::min(share.x, share.y) > 0.5) return std::nullopt;
    return LandArea{played.middle_m(), size_m};
}

} // namespace

LandWindDef land_wind_of(const Terrain& terrain, const WorldDef& world) {
    LandWindDef def{
        .area = {{0, 0}, terrain.size_m()}, .is_mirrored = true, .detail = detail_of(terrain, world)};
    for (const Prop& prop : world.props) {
        if (!is_tree(prop.kind)) continue;
        // A pine's outline is a triangle, and an oak's an ellipse.
        const PropShape shape = shape_of(prop.kind);
        const double outline = shape.crown_radius * (1 - shape.crown_bottom) *
                               (prop.kind == Prop::Kind::Pine ? 1 : std::numbers::pi / 2);
        def.crowns.push_back({prop.place_m, prop.size_m, outline * prop.size_m * prop.size_m});
    }
    return def;
}

} // namespace updraft
