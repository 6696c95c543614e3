#include "tools/assets/erosion.hpp"

#include "core/random.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace updraft::assets {
namespace {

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

} // namespace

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

} // namespace updraft::assets
