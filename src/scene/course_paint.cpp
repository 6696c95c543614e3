#include "scene/course_paint.hpp"

#include "core/geometry.hpp"
#include "core/noise.hpp"
#include "scene/course_plan.hpp"
#include "world/areas.hpp"
#include "world/course_layout.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::scene {
namespace {

constexpr double fringe_m = 3;

// Moves a texel `share` of the way to another colour and surface.
void repaint(const glm::ivec2& texel, const glm::vec3& colour, const glm::vec4& weights, float share,
             GroundMaps& maps) {
    glm::u8vec4& old_colour = maps.colour.at(texel.x, texel.y);
    glm::u8vec4& old_weights = maps.weights.at(texel.x, texel.y);
    // Sand, rock and the lake's bed stay as they are.
    share *= std::min(static_cast<float>(old_weights.r + old_weights.g) / 255, 1.0F);
    old_colour = {glm::mix(glm::vec3(old_colour), colour * 255.0F, share), old_colour.a};
    old_weights = glm::mix(glm::vec4(old_weights), weights * 255.0F, share);
}

// From -1 to 1. Stripes run aslant on the fairway, and in rings on the green.
float stripe_at(const Hole& hole, const glm::dvec2& place_m) {
    const double from_basket_m = glm::distance(place_m, hole.basket_m());
    const glm::dvec2 from_tee_m = tee_line(hole).ahead_and_right_m(place_m);
    const double phase =
        from_basket_m < green_radius_m(hole) ? from_basket_m / 5 : (from_tee_m.y + 0.35 * from_tee_m.x) / 6;
    return static_cast<float>(std::clamp(2.5 * sin_deg(360 * phase), -1.0, 1.0));
}

void mow_texel(const Hole& hole, double beyond_m, const glm::ivec2& texel, GroundMaps& maps) {
    const glm::dvec2 place_m = maps.region.place_m(texel.x, texel.y);
    const double blur_m = 0.6 * maps.region.texel_m().x;
    const float ragged = smooth_noise(place_m / 2.5, 8);
    const double fringe = 1 - glm::smoothstep(0.3 * fringe_m, fringe_m, beyond_m + 0.6 * ragged + 0.6);
    const double mown = 1 - glm::smoothstep(-blur_m, blur_m, beyond_m);
    repaint(texel, glm::vec3(0.39F, 0.53F, 0.19F) * (1 + 0.06F * ragged), {0, 1, 0, 0},
            static_cast<float>(0.85 * fringe * (1 - mown)), maps);
    repaint(texel, glm::vec3(0.46F, 0.65F, 0.24F) * (1 + 0.06F * stripe_at(hole, place_m)), {1, 0, 0, 0},
            static_cast<float>(0.85 * mown), maps);
}

void mow_holes(const std::vector<Hole>& holes, GroundMaps& maps, JobSystem& jobs) {
    std::vector<Box> boxes(holes.size());
    for (std::size_t i = 0; i < holes.size(); ++i)
        for (const glm::dvec2& point_m : holes[i].line_m)
            boxes[i].take_in(point_m, green_radius_m(holes[i]) + fringe_m);
    const Region& region = maps.region;
    jobs.for_each(region.texels, [&](int y) {
        // Where holes meet, a texel belongs to the one that it is furthest into.
        std::vector<std::pair<double, const Hole*>> row(region.texels, {fringe_m, nullptr});
        for (std::size_t i = 0; i < holes.size(); ++i)
            for (int x = region.nearest_texel(boxes[i].low_m).x; x <= region.nearest_texel(boxes[i].high_m).x;
                 ++x)
                if (boxes[i].holds(region.place_m(x, y)))
                    row[x] = std::min(row[x], {beyond_mown_m(holes[i], region.place_m(x, y)), &holes[i]});
        for (int x = 0; x < region.texels; ++x)
            if (row[x].second != nullptr) mow_texel(*row[x].second, row[x].first, {x, y}, maps);
    });
}

void lay_path(const std::array<glm::dvec2, 2>& piece_m, GroundMaps& maps) {
    const double blur_m = 0.6 * maps.region.texel_m().x;
    Box box;
    for (const glm::dvec2& end_m : piece_m) box.take_in(end_m, path_half_width_m + blur_m);
    const glm::ivec2 first = maps.region.nearest_texel(box.low_m);
    const glm::ivec2 last = maps.region.nearest_texel(box.high_m);
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x) {
            const glm::dvec2 place_m = maps.region.place_m(x, y);
            const double aside_m =
                glm::distance(place_m, nearest_on_segment(piece_m[0], piece_m[1], place_m));
            repaint({x, y}, {0.68F, 0.58F, 0.42F}, {0, 0, 1, 0},
                    static_cast<float>(1 - glm::smoothstep(-blur_m, blur_m, aside_m - path_half_width_m)),
                    maps);
        }
}

// Each texel is sampled four times, for a smooth shore.
void fill_pond(const Area& pond, GroundMaps& maps, JobSystem& jobs) {
    const Box box = box_of(pond);
    const Region& region = maps.region;
    const glm::ivec2 first = region.nearest_texel(box.low_m);
    const glm::ivec2 last = region.nearest_texel(box.high_m);
    jobs.for_each(last.y - first.y + 1, [&](int row) {
        const int y = first.y + row;
        for (int x = first.x; x <= last.x; ++x) {
            const glm::dvec2 place_m = region.place_m(x, y);
            float share = 0;
            for (const glm::dvec2 offset : {glm::dvec2(1, 3), {3, -1}, {-1, -3}, {-3, 1}})
                share += pond.contains(place_m + offset * region.texel_m() / 8.0) ? 0.25F : 0;
            const glm::vec3 colour =
                glm::vec3(0.2F, 0.45F, 0.66F) * (1 + 0.07F * smooth_noise(place_m / glm::dvec2(5, 1.5), 9));
            glm::u8vec4& old = maps.colour.at(x, y);
            old = {glm::mix(glm::vec3(old), colour * 255.0F, share), old.a};
            maps.weights.at(x, y) =
                glm::mix(glm::vec4(maps.weights.at(x, y)), glm::vec4(0, 0, 255, 0), share);
        }
    });
}

} // namespace

void paint_course(const World& world, GroundMaps& maps, JobSystem& jobs) {
    const Course& course = world.def().course;
    mow_holes(course.holes, maps, jobs);
    for (const std::array<glm::dvec2, 2>& piece_m : path_pieces_m(course)) lay_path(piece_m, maps);
    for (const Area& pond : course.water) fill_pond(pond, maps, jobs);
}

} // namespace updraft::scene
