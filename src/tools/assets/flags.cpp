// The pictures on the shipped cloths.
#include "tools/assets/generate.hpp"
#include "tools/assets/paint.hpp"

#include <algorithm>

namespace updraft::assets {
namespace {

constexpr glm::vec4 white{0.97F, 0.96F, 0.93F, 1};
constexpr glm::vec4 red{0.88F, 0.20F, 0.16F, 1};
constexpr glm::vec4 gold{1.0F, 0.78F, 0.18F, 1};
constexpr glm::vec4 blue{0.12F, 0.36F, 0.74F, 1};
constexpr float margin = 0.005F;

// Draws two chevrons that point up, in a roundel.
glm::vec4 emblem(const glm::vec2& offset, const glm::vec4& field, const glm::vec4& ink) {
    const float rise = offset.y - 0.8F * std::abs(offset.x);
    const float chevrons =
        std::max(below(0.04F, margin, std::abs(rise + 0.14F)), below(0.04F, margin, std::abs(rise))) *
        below(0.17F, margin, std::abs(offset.x));
    return glm::mix(glm::mix(field, white, below(0.3F, margin, glm::length(offset))), ink, chevrons);
}

} // namespace

void write_flags(const std::filesystem::path& assets) {
    const std::filesystem::path folder = assets / "textures";
    paint(folder / "flag.png", 384, 256, [](const glm::vec2& uv) {
        const glm::vec4 field =
            glm::mix(red, gold, below(0.03F, margin, std::abs(std::abs(uv.y - 0.5F) - 0.42F)));
        return emblem((uv - 0.5F) * glm::vec2(1.5F, 1), field, red);
    });
    paint(folder / "stripes.png", 384, 256, [](const glm::vec2& uv) {
        const float aside = std::abs(uv.y - 0.5F);
        return glm::mix(glm::mix(blue, white, below(0.17F, margin, aside)), gold,
                        below(0.5F, margin, aside + 1.2F * uv.x));
    });
    paint(folder / "banner.png", 512, 192, [](const glm::vec2& uv) {
        const glm::vec4 field =
            glm::mix(blue, gold, below(0.04F, margin, std::abs(std::abs(uv.y - 0.5F) - 0.41F)));
        return emblem({(glm::fract(3 * uv.x) - 0.5F) * 0.9F, uv.y - 0.5F}, field, blue);
    });
    paint(folder / "target.png", 384, 288, [](const glm::vec2& uv) {
        const float radius = glm::length((uv - 0.5F) * glm::vec2(4 / 3.0F, 1));
        const glm::vec4 canvas(0.86F, 0.81F, 0.68F, 1);
        return glm::mix(
            glm::mix(canvas, red, below(0.04F, margin, std::abs(std::abs(radius - 0.28F) - 0.08F))), gold,
            below(0.08F, margin, radius));
    });
    paint(folder / "windsock.png", 160, 16, [](const glm::vec2& uv) {
        return static_cast<int>(5 * uv.x) % 2 == 0 ? glm::vec4(1, 0.38F, 0.08F, 1) : white;
    });
}

} // namespace updraft::assets
