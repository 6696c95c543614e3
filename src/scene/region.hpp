#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace updraft::scene {

// A rectangle of the world, cut into texels. Row 0 is the south.
struct Region {
    glm::dvec2 corner_m{};
    glm::dvec2 size_m{1, 1};
    int texels = 1; // The number of texels along each side.

    glm::dvec2 texel_m() const { return size_m / static_cast<double>(texels); }
    glm::dvec2 place_m(int x, int y) const { return corner_m + (glm::dvec2(x, y) + 0.5) * texel_m(); }
    glm::ivec2 nearest_texel(const glm::dvec2& at_m) const {
        return glm::clamp((at_m - corner_m) / texel_m(), 0.0, texels - 1.0);
    }

    bool contains(const glm::dvec2& low_m, const glm::dvec2& high_m) const {
        return low_m.x >= corner_m.x && low_m.y >= corner_m.y && high_m.x <= corner_m.x + size_m.x &&
               high_m.y <= corner_m.y + size_m.y;
    }

    bool operator==(const Region&) const = default;
};

} // namespace updraft::scene
