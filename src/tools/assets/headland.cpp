// A headland with cliffs on three sides, an inlet, a hill and a hollow, for the wind to work on.
#include "core/geometry.hpp"
#include "core/noise.hpp"
#include "formats/course_file.hpp"
#include "formats/image.hpp"
#include "tools/assets/generate.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace updraft::assets {
namespace {

// Returns 0 on the land.
float out_to_sea_m(const Area& sea, const glm::dvec2& place_m) {
    if (!sea.contains(place_m)) return 0;
    double least_m = 1e9;
    for (std::size_t point = 1; point < sea.points_m.size(); ++point)
        least_m = std::min(least_m, glm::distance(place_m, nearest_on_segment(sea.points_m[point - 1],
                                                                              sea.points_m[point], place_m)));
    return static_cast<float>(least_m);
}

float bump(const glm::vec2& place_m, const glm::vec2& middle_m, float radius_m) {
    const glm::vec2 out = (place_m - middle_m) / radius_m;
    return std::exp(-glm::dot(out, out));
}

float plateau_m(const glm::vec2& place_m) {
    const float inland = glm::smoothstep(230.0F, 520.0F, place_m.x);
    return 33 + 2.5F * fractal_noise(place_m / 120.0F, 3, 51) + 15 * bump(place_m, {36, 56}, 46) -
           6 * bump(place_m, {-26, -2}, 26) - 9 * bump(place_m, {-70, 110}, 60) +
           inland * (26 + 22 * fractal_noise(place_m / 170.0F, 3, 52));
}

} // namespace

void write_headland(const std::filesystem::path& assets) {
    // These match assets/worlds/headland.toml.
    constexpr int points = 513;
    constexpr float cell_m = 2;
    constexpr float range_m = 512;
    const Area sea = read_course(assets / "courses" / "headland.toml").course.out_of_bounds.at(0);
    const GreyImage heightmap = raster_of(points, points, [&](int x, int y) {
        const glm::vec2 place_m = (glm::vec2(x, points - 1 - y) - (points - 1) / 2.0F) * cell_m;
        // The face is buttressed, and the more so the further it falls.
        const float out_m = out_to_sea_m(sea, place_m) * (1 + 0.55F * fractal_noise(place_m / 17.0F, 3, 53));
        float ground_m = plateau_m(place_m) * (1 - glm::smoothstep(1.0F, 19.0F, out_m));
        for (const glm::vec3 stack : {glm::vec3(-192, -72, 24), {-168, -104, 14}, {-128, 122, 17}}) {
            const float out =
                glm::distance(place_m, glm::vec2(stack)) + 2.5F * smooth_noise(place_m / 6.0F, 54);
            ground_m = std::max(ground_m, stack.z * (1 - glm::smoothstep(2.0F, 12.0F, out)));
        }
        return static_cast<std::uint16_t>(std::lround(glm::clamp(ground_m / range_m, 0.0F, 1.0F) * 65535));
    });
    write_png(assets / "worlds" / "headland-heights.png", heightmap);
}

} // namespace updraft::assets
