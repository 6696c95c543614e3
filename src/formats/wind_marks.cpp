#include "formats/wind_marks.hpp"

namespace updraft {

std::vector<WindArrow> wind_arrows(const World& world, const Wind& wind, const LandArea& area,
                                   double spacing_m) {
    std::vector<WindArrow> arrows;
    if (wind.air().wind_mps == 0) return arrows;
    const glm::ivec2 count(area.size_m / spacing_m);
    for (int row = 0; row < count.y; ++row)
        for (int column = 0; column < count.x; ++column) {
            const glm::dvec2 place_m =
                area.middle_m + (glm::dvec2(column, row) - glm::dvec2(count - 1) / 2.0) * spacing_m;
            const glm::dvec3 wind_mps =
                wind.mean_mps({place_m, world.height_m(place_m) + wind_arrow_height_m}, world);
            const glm::dvec2 half_m = glm::dvec2(wind_mps) * (0.25 * spacing_m / wind.air().wind_mps);
            const glm::dvec2 tip_m = place_m + half_m;
            const glm::dvec2 side_m = 0.35 * glm::dvec2(-half_m.y, half_m.x);
            const glm::dvec2 neck_m = place_m + 0.35 * half_m;
            arrows.push_back({{place_m - half_m, tip_m, neck_m + side_m, tip_m, neck_m - side_m}, wind_mps});
        }
    return arrows;
}

} // namespace updraft
