// The valley: a meadow and a lake among hills, in a ring of mountains that rain has worn.
#include "core/noise.hpp"
#include "core/random.hpp"
#include "formats/image.hpp"
#include "formats/surface_map.hpp"
#include "tools/assets/generate.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace updraft::assets {
namespace {

// These match assets/worlds/valley.toml.
constexpr int side = 1025;
constexpr float height_range_m = 256;
constexpr float water_level_m = 10;

glm::vec2 place_of(int x, int y) { return {x - side / 2, side / 2 - y}; }

float bump(const glm::vec2& place_m, const glm::vec2& centre_m, const glm::vec2& radius_m) {
    const glm::vec2 offset = (place_m - centre_m) / radius_m;
    return std::exp(-glm::dot(offset, offset));
}

glm::vec2 warped(const glm::vec2& place_m, float size_m, float by_m) {
    return place_m +
           by_m * glm::vec2(fractal_noise(place_m / size_m, 3, 40), fractal_noise(place_m / size_m, 3, 50));
}

// Returns 0 on the valley's floor, and 1 at the crest.
float mountain_share(const glm::vec2& place_m) {
    const glm::vec2 at = warped(place_m, 170, 55) / glm::vec2(1, 1.04F);
    const float radius_m = std::cbrt(std::pow(std::abs(at.x), 3.0F) + std::pow(std::abs(at.y), 3.0F));
    return glm::smoothstep(215.0F, 520.0F, radius_m);
}

// Folded noise has sharp crests; each finer octave counts only where the coarser ones stand high.
float ridges(glm::vec2 point) {
    float sum = 0;
    float strength = 0.55F;
    for (std::uint32_t octave = 0; octave < 6; ++octave) {
        const float crest = 1 - std::abs(smooth_noise(point, 63 + octave));
        sum += strength * crest * crest;
        strength *= 0.3F + 0.25F * crest;
        point = glm::vec2(1.6F * point.x - 1.2F * point.y, 1.2F * point.x + 1.6F * point.y) + 7.3F;
    }
    return sum;
}

float meadow_share(const glm::vec2& place_m) { return bump(place_m, {-8, 60}, {70, 125}); }

float lake_share(const glm::vec2& place_m) {
    const glm::vec2 at = warped(place_m, 60, 20);
    return std::min(bump(at, {92, 112}, {52, 66}) + 0.9F * bump(at, {52, 205}, {66, 40}), 1.0F);
}

float height_m(const glm::vec2& place_m) {
    float floor_m =
        15 + (1 - 0.85F * meadow_share(place_m)) * (2.5F + 4.5F * fractal_noise(place_m / 90.0F, 3, 2)) +
        0.1F * fractal_noise(place_m / 7.0F, 2, 8);
    floor_m += 3.2F * bump(place_m, {0, -12}, {42, 42}) - 0.016F * std::clamp(place_m.y, 0.0F, 170.0F);
    floor_m += 21 * bump(place_m, {-135, 135}, {52, 64}) + 15 * bump(place_m, {150, -60}, {62, 48}) +
               17 * bump(place_m, {-110, -120}, {58, 52});
    floor_m = glm::mix(floor_m, 5.0F, glm::smoothstep(0.05F, 0.95F, lake_share(place_m)));
    const float share = mountain_share(place_m);
    return floor_m + std::pow(share, 1.25F) * (42 + 150 * ridges(warped(place_m, 120, 18) / 175.0F));
}

Surface surface_at(const Raster<float>& heights_m, int x, int y) {
    const glm::vec2 place_m = place_of(x, y);
    const auto at = [&](int east, int south) {
        return heights_m.at(std::clamp(x + east, 0, side - 1), std::clamp(y + south, 0, side - 1));
    };
    const float slope = glm::length(glm::vec2(at(2, 0) - at(-2, 0), at(0, 2) - at(0, -2))) / 4;
    const float ragged = fractal_noise(place_m / 9.0F, 3, 21);
    const float patchy = fractal_noise(place_m / 75.0F, 3, 22);
    if (slope + at(0, 0) / 260 > 1.08F + 0.22F * patchy + 0.12F * ragged) return Surface::Rock;
    if (at(0, 0) < water_level_m + 0.6F + 0.5F * patchy + 0.15F * ragged) return Surface::Sand;
    if (bump(warped(place_m, 14, 4), {-34, 74}, {9, 13}) > 0.45F) return Surface::Sand;
    const float open =
        patchy + 0.06F * ragged + 1.5F * meadow_share(place_m) - 1.5F * slope - 2 * mountain_share(place_m);
    return open > 0.12F ? Surface::Grass : Surface::Rough;
}

constexpr int brush_reach = 3;

// Adds `soil` in a soft heap.
void heap(Raster<float>& heights, const glm::ivec2& centre, float soil) {
    constexpr float weight_sum = (brush_reach + 1) * (brush_reach + 1);
    for (int y = -brush_reach; y <= brush_reach; ++y)
        for (int x = -brush_reach; x <= brush_reach; ++x) {
            const auto weight =
                static_cast<float>((brush_reach + 1 - std::abs(x)) * (brush_reach + 1 - std::abs(y)));
            heights.at(centre.x + x, centre.y + y) += soil * weight / (weight_sum * weight_sum);
        }
}

void run_drop(Raster<float>& heights, glm::vec2 place) {
    constexpr int longest_run = 110;
    glm::vec2 heading(0);
    float load = 0;
    for (int step = 0; step < longest_run; ++step) {
        const glm::ivec2 at = glm::round(place);
        if (std::min(at.x, at.y) < brush_reach || std::max(at.x, at.y) >= heights.width - brush_reach) return;
        const glm::vec2 downhill = glm::vec2(heights.at(at.x - 1, at.y) - heights.at(at.x + 1, at.y),
                                             heights.at(at.x, at.y - 1) - heights.at(at.x, at.y + 1)) /
                                   2.0F;
        heading = glm::normalize(heading * 0.35F + downhill + 1e-5F);
        const float capacity =
            5 * std::max(glm::dot(downhill, heading), 0.0F) * (1 - static_cast<float>(step) / longest_run);
        const float taken = (capacity - load) * (capacity > load ? 0.06F : 0.12F);
        heap(heights, at, -taken);
        load += taken;
        place += heading;
    }
}

// Runs raindrops downhill, each cutting where it speeds up and dropping soil where it slows.
// Heights are in cells. `wear` says, from 0 to 1, how much of the change each point takes.
void erode(Raster<float>& heights, const Raster<float>& wear) {
    Raster<float> worn = heights;
    Random random(7);
    for (std::size_t drop = 0; drop < heights.pixels.size() / 3; ++drop) {
        const glm::vec2 place{random.uniform(0, heights.width - 1), random.uniform(0, heights.height - 1)};
        if (wear.at(static_cast<int>(place.x), static_cast<int>(place.y)) > 0) run_drop(worn, place);
    }
    // Drops stop short of the border, so their work fades out toward it.
    for (int y = 0; y < heights.height; ++y)
        for (int x = 0; x < heights.width; ++x) {
            const auto inset =
                static_cast<float>(std::min({x, y, heights.width - 1 - x, heights.height - 1 - y}));
            heights.at(x, y) = glm::mix(heights.at(x, y), worn.at(x, y),
                                        wear.at(x, y) * glm::smoothstep(0.0F, 20.0F, inset));
        }
}

} // namespace

void write_valley(const std::filesystem::path& assets) {
    Raster<float> heights_m = raster_of(side, side, [](int x, int y) { return height_m(place_of(x, y)); });
    const Raster<float> wear = raster_of(side, side, [](int x, int y) {
        return glm::smoothstep(0.03F, 0.3F, mountain_share(place_of(x, y)));
    });
    erode(heights_m, wear);

    const GreyImage heightmap = raster_of(side, side, [&](int x, int y) {
        return static_cast<std::uint16_t>(
            std::lround(std::clamp(heights_m.at(x, y) / height_range_m, 0.0F, 1.0F) * 65535));
    });
    const Image surfaces = raster_of(side, side, [&](int x, int y) {
        return surface_map_colours.at(static_cast<std::size_t>(surface_at(heights_m, x, y)));
    });
    write_png(assets / "worlds" / "valley-heights.png", heightmap);
    write_png(assets / "worlds" / "valley-surfaces.png", surfaces);
}

} // namespace updraft::assets
