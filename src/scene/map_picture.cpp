#include "scene/map_picture.hpp"

#include "core/geometry.hpp"
#include "scene/canvas.hpp"
#include "world/areas.hpp"
#include "world/prop_shape.hpp"

#include <algorithm>

namespace updraft::scene {

glm::vec3 with_map_water(const glm::vec3& land, const World& world, const glm::dvec2& place_m,
                         double pixel_m) {
    if (!world.def().water_level_m) return land;
    const double depth_m = *world.def().water_level_m - world.terrain().height_m(place_m);
    // A shore is seldom steeper than one in ten, which makes its edge about a pixel wide.
    return glm::mix(land, glm::vec3(0.22F, 0.53F, 0.8F),
                    glm::smoothstep(-0.07 * pixel_m, 0.07 * pixel_m, depth_m));
}

void draw_map_props(const World& world, const MapView& view, Image& image) {
    const glm::dvec2 size_px(image.width, image.height);
    for (const Prop& prop : world.def().props) {
        const glm::dvec2 centre = view.share_of(prop.place_m) * size_px;
        const double size = prop.size_m * size_px.y / view.size_m.y;
        if (prop.kind == Prop::Kind::Boulder)
            draw_stroke(centre, centre, 0.5 * size, {0.55F, 0.54F, 0.52F, 1}, image);
        if (!is_tree(prop.kind)) continue;
        const double radius = shape_of(prop.kind).crown_radius * size;
        draw_stroke(centre, centre, radius, {0.11F, 0.29F, 0.16F, 1}, image);
        draw_stroke(centre - 0.15 * radius, centre - 0.15 * radius, 0.68 * radius, {0.19F, 0.4F, 0.2F, 1},
                    image);
    }
}

MapView view_of(const Hole& hole, double aspect) {
    return {{(hole.tee_m() + hole.basket_m()) / 2.0, heading_deg_of(hole.basket_m() - hole.tee_m())},
            glm::dvec2(aspect, 1) * (hole.length_m() + 30)};
}

Image map_picture(const Landscape& landscape, const MapView& view, const glm::ivec2& size_px,
                  const Hole* hole) {
    Image image(size_px.x, size_px.y);
    const double pixel_m = view.size_m.y / size_px.y;
    const glm::dvec2 corner_m = view.place_m(0.5 / glm::dvec2(size_px));
    const glm::dmat2 steps_m((view.place_m({1, 0}) - view.place_m({0, 0})) / static_cast<double>(size_px.x),
                             (view.place_m({0, 1}) - view.place_m({0, 0})) / static_cast<double>(size_px.y));
    const auto for_each_pixel = [&](const auto& visit) {
        for (int y = 0; y < size_px.y; ++y)
            for (int x = 0; x < size_px.x; ++x) visit(corner_m + steps_m * glm::dvec2(x, y), image.at(x, y));
    };
    for_each_pixel([&](const glm::dvec2& place_m, glm::u8vec4& pixel) {
        pixel = to_pixel(
            {with_map_water(landscape.smooth_colour(place_m), landscape.world(), place_m, pixel_m), 1});
    });
    draw_map_props(landscape.world(), view, image);
    if (hole == nullptr) return image;
    const AreaIndex barred(landscape.world().def().course.out_of_bounds);
    for_each_pixel([&](const glm::dvec2& place_m, glm::u8vec4& pixel) {
        const double out =
            barred.topmost_at(place_m) ? 2 : (hole->distance_from_line_m(place_m) - hole->bounds_m) / pixel_m;
        const glm::dvec3 shaded = glm::dvec3(pixel) * (1 - 0.5 * glm::smoothstep(-1.0, 1.0, out));
        pixel = {glm::mix(shaded, glm::dvec3(255), 0.6 * std::max(1 - std::abs(out) / 1.3, 0.0)), 255};
    });
    return image;
}

} // namespace updraft::scene
