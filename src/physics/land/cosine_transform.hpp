#pragma once

#include <glm/vec2.hpp>

#include <vector>

namespace updraft::land {

// Takes the type-I cosine transform of two grids at once, which costs no more than one. Each side must have a
// power of two of cells. Doing it twice multiplies the grids by four times their number of cells.
void cosine_transform(const glm::ivec2& points, std::vector<float>& first, std::vector<float>& second);

} // namespace updraft::land
