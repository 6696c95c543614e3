#include "scene/course_picture.hpp"

#include "core/geometry.hpp"
#include "scene/canvas.hpp"
#include "scene/course_paint.hpp"
#include "scene/course_plan.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace updraft::scene {
namespace {

// A course with no holes is shown by its other grounds, or else by where the player starts.
std::vector<glm::dvec2> places_to_show_m(const WorldDef& world) {
    std::vector<glm::dvec2> places_m;
    for (const Hole& hole : world.course.holes)
        places_m.insert(places_m.end(), hole.line_m.begin(), hole.line_m.end());
    if (!places_m.empty()) return places_m;
    for (const std::optional<ThrowingLine>& line : {world.course.javelin, world.course.range})
        if (line) places_m.insert(places_m.end(), {line->place_m, line->at_m(60)});
    if (places_m.empty()) places_m.push_back(world.start_m);
    return places_m;
}

// The hills are lit from the top left whichever way the picture is turned, or they would look like hollows.
glm::vec3 shaded_texel(const GroundMaps& maps, const glm::ivec2& texel, const glm::vec2& lit_side) {
    const glm::vec4 light = glm::vec4(maps.light.at(texel.x, texel.y)) / 255.0F;
    const float relief = std::clamp(1.7F * glm::dot(2.0F * glm::vec2(light) - 1.0F, lit_side), -0.3F, 0.25F);
    const float openness = glm::mix(1.0F, 2 * light.a, 0.5F);
    return glm::vec3(maps.colour.at(texel.x, texel.y)) / 255.0F * (1 + relief) * openness;
}

Image ground_in_view(const World& world, const MapView& view, const glm::ivec2& size_px, JobSystem& jobs) {
    const double side_m = glm::length(view.size_m);
    const Region region{view.middle.place_m - side_m / 2, glm::dvec2(side_m),
                        (size_px.x + size_px.y) / 4 * 4};
    std::optional<Image> painted;
    if (!world.def().look.colour_map.empty()) painted = read_image(world.def().look.colour_map);
    GroundMaps maps = paint_ground(world, region, bake_light(world, region, false, jobs),
                                   painted ? &*painted : nullptr, jobs);
    paint_course(world, maps, jobs);

    const glm::vec2 lit_side = direction_of(view.middle.heading_deg - 45);
    Image image(size_px.x, size_px.y);
    jobs.for_each(size_px.y, [&](int y) {
        for (int x = 0; x < size_px.x; ++x) {
            glm::vec3 colour(0);
            for (const glm::dvec2 within : {glm::dvec2(1, 3), {5, 1}, {7, 5}, {3, 7}}) {
                const glm::dvec2 place_m =
                    view.place_m((glm::dvec2(x, y) + within / 8.0) / glm::dvec2(size_px));
                colour += with_map_water(shaded_texel(maps, region.nearest_texel(place_m), lit_side), world,
                                         place_m, view.size_m.y / size_px.y);
            }
            image.at(x, y) = to_pixel({colour / 4.0F, 1});
        }
    });
    return image;
}

// A tee is a bar and a basket a ring, so that colour is not all that tells them apart.
void draw_holes(const std::vector<Hole>& holes, const MapView& view, Image& image) {
    constexpr glm::vec4 white(1);
    constexpr glm::vec4 outline(0.06F, 0.12F, 0.1F, 0.75F);
    const auto pixel_of = [&](const glm::dvec2& place_m) {
        return view.share_of(place_m) * glm::dvec2(image.width, image.height);
    };
    const double unit = image.height / (holes.size() > 12 ? 240.0 : 192.0);
    for (const Hole& hole : holes)
        for (const bool is_edge : {true, false})
            for (std::size_t end = 1; end < hole.line_m.size(); ++end)
                draw_stroke(pixel_of(hole.line_m[end - 1]), pixel_of(hole.line_m[end]),
                            (is_edge ? 1.7 : 0.85) * unit,
                            is_edge ? outline * glm::vec4(1, 1, 1, 0.4F) : white, image);
    for (const Hole& hole : holes) {
        const glm::dvec2 tee = pixel_of(hole.tee_m());
        const glm::dvec2 across = 2.2 * unit * glm::normalize(pixel_of(tee_line(hole).at_m(0, 1)) - tee);
        draw_stroke(tee - across, tee + across, 2.4 * unit, outline, image);
        draw_stroke(tee - across, tee + across, 1.5 * unit, white, image);
        const glm::dvec2 basket = pixel_of(hole.basket_m());
        draw_stroke(basket, basket, 4.3 * unit, outline, image);
        draw_stroke(basket, basket, 3.4 * unit, {1, 0.8F, 0.2F, 1}, image);
        draw_stroke(basket, basket, 1.2 * unit, outline, image);
    }
}

} // namespace

MapView view_of(const WorldDef& world, double aspect) {
    constexpr double least_height_m = 60;
    const std::vector<glm::dvec2> places_m = places_to_show_m(world);
    std::optional<MapView> best;
    for (int step = -9; step < 9; ++step) {
        const ThrowingLine axes{{}, 10.0 * step};
        Box box;
        for (const glm::dvec2& place_m : places_m) box.take_in(axes.ahead_and_right_m(place_m));
        const double height_m = 1.12 * std::max(box.size_m().x, box.size_m().y / aspect) + 10;
        if (!best || height_m < best->size_m.y)
            best = {{axes.at_m(box.middle_m().x, box.middle_m().y), axes.heading_deg}, {0, height_m}};
    }
    return {best->middle, glm::dvec2(aspect, 1) * std::max(best->size_m.y, least_height_m)};
}

Image course_picture(const World& world, const glm::ivec2& size_px, JobSystem& jobs) {
    const MapView view = view_of(world.def(), static_cast<double>(size_px.x) / size_px.y);
    Image image = ground_in_view(world, view, size_px, jobs);
    draw_map_props(world, view, image);
    draw_holes(world.def().course.holes, view, image);
    return image;
}

} // namespace updraft::scene
