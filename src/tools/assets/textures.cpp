// The repeating textures of ground, water and sky, and the sheet of marks.
#include "core/noise.hpp"
#include "core/random.hpp"
#include "tools/assets/generate.hpp"
#include "tools/assets/paint.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace updraft::assets {
namespace {

constexpr int detail_side = 512;

float tiled(const glm::vec2& uv, int period, int octaves, std::uint32_t seed) {
    return fractal_noise(uv * static_cast<float>(period), octaves, seed, period);
}

// Draws many short strokes, each lighter toward its tip, with shades from -1 to 1.
Raster<float> blades(int count, int length_px, std::uint32_t seed) {
    Raster<float> shade(detail_side, detail_side, -0.6F);
    Random random(seed);
    for (int blade = 0; blade < count; ++blade) {
        const glm::dvec2 root{random.uniform(0, detail_side), random.uniform(0, detail_side)};
        const double angle = random.uniform(0, 2 * std::numbers::pi);
        const double brightness = random.uniform(-0.55, 0.55);
        for (int step = 0; step < length_px; ++step) {
            const glm::ivec2 at =
                glm::ivec2(root + glm::dvec2(std::cos(angle), std::sin(angle)) * static_cast<double>(step) +
                           static_cast<double>(detail_side)) %
                detail_side;
            shade.at(at.x, at.y) = static_cast<float>(brightness + 0.8 * step / length_px - 0.4);
        }
    }
    return shade;
}

// Draws stone blocks that are wider than they are tall, each with its own shade, a lit top and dark joints.
float stone_blocks(const glm::vec2& uv, const glm::ivec2& count, std::uint32_t seed) {
    const glm::vec2 point = uv * glm::vec2(count) + 0.3F * glm::vec2(tiled(uv, 2 * count.x, 2, seed),
                                                                     tiled(uv, count.x, 2, seed + 5));
    glm::vec2 least(9);
    float shade = 0;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::ivec2 cell =
            glm::ivec2(glm::floor(point)) + glm::ivec2(neighbour % 3 - 1, neighbour / 3 - 1);
        const glm::ivec2 key = (cell + 2 * count) % count;
        const glm::vec2 offset =
            point - glm::vec2(cell) - 0.5F -
            0.42F * glm::vec2(lattice_noise(key.x, key.y, seed), lattice_noise(key.x, key.y, seed + 1));
        const float distance = glm::length(offset);
        if (distance < least.x) shade = 0.6F * lattice_noise(key.x, key.y, seed + 2) + 0.8F * offset.y;
        least = {std::min(least.x, distance), std::min(least.y, std::max(least.x, distance))};
    }
    // Only some joints are open, or it would look like paving.
    const float opening = glm::smoothstep(0.0F, 0.45F, tiled(uv, count.y, 2, seed + 7));
    return shade - opening * below(0.05F, 0.05F, least.y - least.x);
}

// The channels are grass, bare ground, rough and rock, each about mid-grey. Broad features are left out,
// since they would show the repeat.
void write_detail(const std::filesystem::path& file) {
    const Raster<float> grass = blades(110000, 7, 1);
    const Raster<float> rough = blades(60000, 15, 2);
    paint(file, detail_side, detail_side, [&](const glm::vec2& uv) {
        const glm::ivec2 at = uv * static_cast<float>(detail_side);
        const float grain = lattice_noise(at.x, at.y, 3);
        return 0.5F + glm::vec4(0.13F * grass.at(at.x, at.y) + 0.045F * tiled(uv, 28, 3, 5),
                                0.035F * grain + 0.06F * tiled(uv, 24, 4, 6),
                                0.17F * rough.at(at.x, at.y) + 0.10F * tiled(uv, 22, 3, 7),
                                0.008F * grain + 0.11F * stone_blocks(uv, {5, 15}, 4) +
                                    0.022F * stone_blocks(uv, {14, 44}, 14));
    });
}

// Red and green are the water's slope.
glm::vec4 ripple_at(const glm::vec2& uv) {
    const auto height = [](const glm::vec2& at) { return tiled(at + 1.0F, 12, 3, 9); };
    constexpr float step = 1 / 256.0F;
    return {0.5F + 1.6F * (height(uv + glm::vec2(step, 0)) - height(uv - glm::vec2(step, 0))),
            0.5F + 1.6F * (height(uv + glm::vec2(0, step)) - height(uv - glm::vec2(0, step))),
            0.5F + 0.5F * height(uv), 1};
}

// A cloud is white where it is thin, and grey-blue where it is thick.
glm::vec4 cloud_at(const glm::vec2& uv) {
    const float density = tiled(uv, 7, 6, 14) + 0.3F * tiled(uv, 3, 1, 12);
    const float thickness = glm::smoothstep(0.26F, 0.75F, density);
    return {glm::mix(glm::vec3(1), glm::vec3(0.80F, 0.84F, 0.92F), thickness),
            glm::smoothstep(0.14F, 0.36F, density)};
}

float spot_opacity(int spot, float radius) {
    const float ring = below(0.07F, 0.04F, std::abs(radius - 0.82F));
    if (spot == 0) return 1 - glm::smoothstep(0.25F, 0.95F, radius);
    if (spot == 1) return ring;
    if (spot == 2) return below(0.8F, 0.08F, radius);
    return std::max({ring, below(0.2F, 0.04F, radius), 0.25F * below(0.82F, 0.02F, radius)});
}

// The bands and spots are in the order of scene::Stroke and scene::Spot, from the bottom up.
glm::vec4 mark_at(glm::vec2 uv) {
    uv.y = 1 - uv.y;
    const glm::ivec2 cell = uv * 4.0F;
    const glm::vec2 within = glm::fract(uv * 4.0F) * 2.0F - 1.0F;
    const float aside = std::abs(within.y);
    float opacity = below(0.55F, 0.3F, aside);
    if (cell.y == 0) {
        const float chevron = below(0.12F, 0.08F, std::abs(glm::fract(3 * uv.x + 0.25F * aside) - 0.5F));
        opacity =
            below(0.9F, 0.05F, aside) * (0.42F + 0.2F * chevron + 0.6F * glm::smoothstep(0.6F, 0.8F, aside));
    }
    if (cell.y == 2) opacity *= below(0.32F, 0.03F, std::abs(uv.x - 0.5F));
    if (cell.y == 3) opacity = spot_opacity(cell.x, glm::length(within));
    return {1, 1, 1, opacity};
}

} // namespace

void write_textures(const std::filesystem::path& assets) {
    const std::filesystem::path folder = assets / "textures";
    write_detail(folder / "detail.png");
    paint(folder / "ripples.png", 256, 256, ripple_at);
    paint(folder / "clouds.png", 512, 512, cloud_at);
    paint(folder / "marks.png", 256, 256, mark_at);
}

} // namespace updraft::assets
