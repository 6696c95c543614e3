#include "render/shrunk_picture.hpp"

#include <algorithm>

namespace updraft::render {

Image shrunk_picture(const Image& picture, int longest_side_px) {
    const glm::ivec2 old_px(picture.width, picture.height);
    const glm::ivec2 new_px(std::min(old_px.x, longest_side_px), std::min(old_px.y, longest_side_px));
    return raster_of(new_px.x, new_px.y, [&](int x, int y) {
        const glm::ivec2 from = glm::ivec2(x, y) * old_px / new_px;
        const glm::ivec2 to = glm::ivec2(x + 1, y + 1) * old_px / new_px;
        glm::ivec4 sum(0);
        for (int row = from.y; row < to.y; ++row)
            for (int column = from.x; column < to.x; ++column) sum += glm::ivec4(picture.at(column, row));
        return glm::u8vec4(sum / ((to.x - from.x) * (to.y - from.y)));
    });
}

} // namespace updraft::render
