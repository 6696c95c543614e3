#include "scene/ground_colours.hpp"

#include "core/noise.hpp"
#include "scene/palette.hpp"
#include "world/slope.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace updraft::scene {
namespace {

// What the terrain's grid says of one place.
struct Sample {
    glm::vec4 weights{};
    glm::vec2 slope{};
};

// A wall has few texels from top to foot, which would draw its fine relief and its shading out into streaks.
float wall_share(const glm::vec2& slope) { return glm::smoothstep(0.6F, 1.1F, glm::length(slope)); }

// Blends the four grid points around a place. It keeps the last cell, since texels come in rows.
class GridSampler {
public:
    explicit GridSampler(const World& world) : world_(world) {}

    Sample at(const glm::dvec2& place_m) {
        const glm::dvec2 grid = world_.terrain().to_grid(place_m);
        const glm::ivec2 cell = glm::floor(grid);
        if (cell != cell_) {
            const bool is_next = cell - glm::ivec2(1, 0) == cell_;
            cell_ = cell;
            corners_ = {is_next ? corners_[1] : point(cell.x, cell.y), point(cell.x + 1, cell.y),
                        is_next ? corners_[3] : point(cell.x, cell.y + 1), point(cell.x + 1, cell.y + 1)};
        }
        const glm::vec2 within = grid - glm::dvec2(cell);
        const auto blend = [&](auto Sample::*member) {
            return glm::mix(glm::mix(corners_[0].*member, corners_[1].*member, within.x),
                            glm::mix(corners_[2].*member, corners_[3].*member, within.x), within.y);
        };
        return {blend(&Sample::weights), blend(&Sample::slope)};
    }

private:
    Sample point(int column, int row) const {
        const Terrain& terrain = world_.terrain();
        const std::vector<Surface>& surfaces = world_.def().surfaces;
        Sample sample;
        sample
            .weights[surfaces.empty() ? 0
                                      : std::min(static_cast<int>(surfaces[terrain.index(column, row)]), 3)] =
            1;
        sample.slope = slope_at(terrain, {column, row}, 1);
        if (const float wall = wall_share(sample.slope); wall > 0)
            sample.slope = glm::mix(sample.slope, glm::vec2(slope_at(terrain, {column, row}, 7)), wall);
        return sample;
    }

    const World& world_;
    glm::ivec2 cell_{std::numeric_limits<int>::max()};
    std::array<Sample, 4> corners_{};
};

// On a coarse grid a plain blend would be a wide smear. This gives a ragged edge, near the physics' own.
glm::vec4 sharpened(glm::vec4 weights, const glm::vec2& point) {
    if (std::max({weights.x, weights.y, weights.z, weights.w}) > 0.9F) return glm::step(0.9F, weights);
    const float ragged = 0.35F * fractal_noise(point, 3, 13);
    weights *= 1.0F + ragged * glm::vec4(1, -1, 0.5F, 0.3F);
    for (int squaring = 0; squaring < 4; ++squaring) weights *= weights;
    return weights / (weights.x + weights.y + weights.z + weights.w);
}

// The broad changes of shade along a row of texels. They are slow, so only every fourth is worked out.
std::vector<float> broad_shades(const Region& region, int y) {
    constexpr int stride = 4;
    const double texel_m = region.texel_m().x;
    const double size_m = texel_m < 20 ? 31 : 12 * texel_m;
    const auto exact = [&](int x) { return fractal_noise(region.place_m(x, y) / size_m, 2, 5); };
    std::vector<float> shades{exact(0)};
    for (int x = stride; x < region.texels + stride; x += stride) {
        const float from = shades.back();
        const float to = exact(x);
        for (int step = 1; step <= stride; ++step)
            shades.push_back(from + (to - from) * static_cast<float>(step) / stride);
    }
    return shades;
}

// Each surface wanders between two shades, so that no stretch of ground repeats another.
glm::vec3 natural_colour(const glm::vec4& weights, const glm::vec2& place_m, float height_m, float texel_m,
                         float broad) {
    const float fine = texel_m < 2 ? smooth_noise(place_m / 2.3F, 3) : 0;

    const float shade = std::clamp(0.5F + 0.6F * broad + 0.17F * fine, 0.0F, 1.0F);
    glm::vec3 colour =
        weights[0] * glm::mix(glm::vec3(0.36F, 0.57F, 0.19F), glm::vec3(0.52F, 0.66F, 0.24F), shade) +
        weights[1] *
            glm::mix(glm::vec3(0.25F, 0.43F, 0.17F), glm::vec3(0.47F, 0.53F, 0.22F), shade + 0.15F * fine) +
        weights[2] * glm::mix(glm::vec3(0.80F, 0.71F, 0.52F), glm::vec3(0.88F, 0.80F, 0.60F), shade);
    if (weights[3] > 0) {
        const float strata = smooth_noise({height_m / std::max(3.0F, 2 * texel_m) + 3 * broad, broad}, 9);
        colour += weights[3] * glm::mix(glm::vec3(0.44F, 0.42F, 0.42F), glm::vec3(0.62F, 0.57F, 0.51F),
                                        0.55F + 0.25F * strata + 0.25F * broad);
    }
    return colour;
}

glm::vec3 under_snow_and_water(glm::vec3 colour, const WorldDef& world, const glm::vec2& place_m,
                               float height_m, float steepness) {
    if (world.look.snow_line_m && height_m > *world.look.snow_line_m - 25) {
        const float depth_m = height_m - static_cast<float>(*world.look.snow_line_m) +
                              16 * fractal_noise(place_m / 22.0F, 3, 7) - 22 * (steepness - 0.8F);
        colour = glm::mix(colour, glm::vec3(0.93F, 0.95F, 0.98F), glm::smoothstep(-2.0F, 2.0F, depth_m));
    }
    if (world.water_level_m && height_m < *world.water_level_m + 0.2) {
        const float depth_m = static_cast<float>(*world.water_level_m) - height_m;
        colour *= 1 - 0.2F * glm::smoothstep(-0.2F, 0.0F, depth_m);
        colour = glm::mix(colour, deep_water_colour, glm::smoothstep(0.0F, 2.0F, depth_m));
    }
    return colour;
}

// This runs for millions of texels before the first frame, so all that it calls is inlined.
[[gnu::flatten]] void paint_row(const World& world, const BakedLight& light, const Image* painted, int y,
                                GroundMaps& maps) {
    const Region region = maps.region;
    const auto texel_m = static_cast<float>(region.texel_m().x);
    const double cell_m = world.terrain().map().cell_m.x;
    GridSampler sampler(world);
    const std::vector<float> broad = broad_shades(region, y);
    for (int x = 0; x < region.texels; ++x) {
        const glm::dvec2 place_m = region.place_m(x, y);
        Sample sample = sampler.at(place_m);
        if (cell_m > 3 * texel_m) sample.weights = sharpened(sample.weights, place_m / (0.3 * cell_m));
        const float height_m = light.height_m.at(x, y);
        glm::vec3 colour;
        if (painted != nullptr) {
            const glm::dvec2 share = glm::clamp(place_m / world.terrain().size_m() + 0.5, 1e-9, 1 - 1e-9);
            colour = glm::vec3(painted->at(static_cast<int>(share.x * painted->width),
                                           static_cast<int>((1 - share.y) * painted->height))) /
                     255.0F;
        } else {
            colour = natural_colour(sample.weights, place_m, height_m, texel_m, broad[x]);
        }
        colour = under_snow_and_water(colour, world.def(), place_m, height_m, glm::length(sample.slope));

        const glm::vec3 normal = glm::normalize(glm::vec3(-sample.slope, 1));
        const float sky = glm::mix(light.sky.at(x, y), 0.95F, 0.85F * wall_share(sample.slope));
        maps.colour.at(x, y) = to_pixel({colour, light.sun.at(x, y)});
        maps.light.at(x, y) = to_pixel({0.5F + 0.5F * glm::vec2(normal), light.past_props.at(x, y), sky / 2});
        maps.weights.at(x, y) = to_pixel(sample.weights);
    }
}

} // namespace

float GroundMaps::sunlight(std::size_t texel, bool with_props) const {
    const glm::vec4 baked = glm::vec4(light.pixels[texel]) / 255.0F;
    const glm::vec2 tilt = 2.0F * glm::vec2(baked) - 1.0F;
    const glm::vec3 normal(tilt, std::sqrt(std::max(1 - glm::dot(tilt, tilt), 0.0F)));
    return static_cast<float>(colour.pixels[texel].a) / 255 * (with_props ? 0.1F + 0.9F * baked.z : 1) *
           std::max(glm::dot(normal, sun_direction), 0.0F);
}

glm::u8vec4 GroundMaps::lit(std::size_t texel) const {
    const float sky = static_cast<float>(light.pixels[texel].a) / 128;
    const glm::vec3 shown = glm::vec3(colour.pixels[texel]) *
                            (displayed_light.sky * sky + displayed_light.sun * sunlight(texel, true));
    return {glm::min(shown, 255.0F), std::min(weights.pixels[texel].b + weights.pixels[texel].a, 255)};
}

Image GroundMaps::lit() const {
    Image image(region.texels, region.texels);
    for (std::size_t texel = 0; texel < image.pixels.size(); ++texel) image.pixels[texel] = lit(texel);
    return image;
}

GroundMaps paint_ground(const World& world, const Region& region, const BakedLight& light,
                        const Image* painted, JobSystem& jobs) {
    const int count = region.texels;
    GroundMaps maps{region, sun_direction(world), {count, count}, {count, count}, {count, count}};
    jobs.for_each(count, [&](int y) { paint_row(world, light, painted, y, maps); });
    return maps;
}

} // namespace updraft::scene
