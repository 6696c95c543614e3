#pragma once

#include "formats/image.hpp"

#include <glm/geometric.hpp>

namespace updraft::assets {

// Writes a picture from a function of the place in it, 0 to 1 from the top left.
template <class Colour>
void paint(const std::filesystem::path& file, int width, int height, const Colour& colour_at) {
    write_png(file, raster_of(width, height, [&](int x, int y) {
                  return to_pixel(colour_at((glm::vec2(x, y) + 0.5F) / glm::vec2(width, height)));
              }));
}

// Returns 1 below the edge and 0 above it, with a soft margin between.
inline float below(float edge, float margin, float value) {
    return 1 - glm::smoothstep(edge - margin, edge + margin, value);
}

} // namespace updraft::assets
