// Lines of equal height, by marching triangles.
#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <map>
#include <vector>

namespace updraft::book {

using Segment = std::array<glm::dvec2, 2>;

// The values are given row by row. Returns the pieces of the line at each whole value, in columns and rows.
std::map<int, std::vector<Segment>> contours_of(const std::vector<double>& values, const glm::ivec2& size);

} // namespace updraft::book
