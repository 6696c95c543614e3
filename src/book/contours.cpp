#include "book/contours.hpp"

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>

namespace updraft::book {

std::map<int, std::vector<Segment>> contours_of(const std::vector<double>& values, const glm::ivec2& size) {
    std::map<int, std::vector<Segment>> contours;
    const auto corner = [&](int column, int row) {
        return glm::dvec3(column, row, values.at(row * size.x + column));
    };
    const auto cut = [&](std::array<glm::dvec3, 3> corners) {
        std::ranges::sort(corners, {}, [](const glm::dvec3& point) { return point.z; });
        const auto& [low, middle, high] = corners;
        for (auto level = static_cast<int>(std::floor(low.z)) + 1; level <= high.z; ++level) {
            const auto between = [&](const glm::dvec3& below, const glm::dvec3& above) {
                return glm::dvec2(glm::mix(below, above, (level - below.z) / (above.z - below.z)));
            };
            contours[level].push_back(
                {between(low, high), level <= middle.z ? between(low, middle) : between(middle, high)});
        }
    };
    for (int row = 0; row + 1 < size.y; ++row)
        for (int column = 0; column + 1 < size.x; ++column) {
            cut({corner(column, row), corner(column + 1, row), corner(column + 1, row + 1)});
            cut({corner(column, row), corner(column, row + 1), corner(column + 1, row + 1)});
        }
    return contours;
}

} // namespace updraft::book
