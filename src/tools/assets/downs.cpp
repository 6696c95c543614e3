// Open, rolling ground with a few tarns, with room for a long course.
#include "core/noise.hpp"
#include "formats/image.hpp"
#include "tools/assets/generate.hpp"

#include <glm/glm.hpp>

#include <cmath>

namespace updraft::assets {

void write_downs(const std::filesystem::path& assets) {
    // These match assets/worlds/downs.toml.
    constexpr int points = 257;
    constexpr float cell_m = 4;
    constexpr float range_m = 128;
    const GreyImage heightmap = raster_of(points, points, [&](int x, int y) {
        const glm::vec2 place_m = (glm::vec2(x, points - 1 - y) - (points - 1) / 2.0F) * cell_m;
        const float rim = glm::smoothstep(360.0F, 580.0F, glm::length(place_m));
        float ground_m = 17 + 8 * fractal_noise(place_m / 230.0F, 3, 41) +
                         rim * (38 + 34 * fractal_noise(place_m / 190.0F, 4, 42));
        for (const glm::vec3 tarn : {glm::vec3(95, 120, 48), {-60, -215, 40}, {255, -120, 34}}) {
            const float out =
                glm::distance(place_m, glm::vec2(tarn)) / tarn.z + 0.3F * smooth_noise(place_m / 35.0F, 43);
            ground_m = glm::mix(6.5F, ground_m, glm::smoothstep(0.1F, 2.2F, out));
        }
        return static_cast<std::uint16_t>(std::lround(glm::clamp(ground_m / range_m, 0.0F, 1.0F) * 65535));
    });
    write_png(assets / "worlds" / "downs-heights.png", heightmap);
}

} // namespace updraft::assets
