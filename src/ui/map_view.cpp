#include "ui/map_view.hpp"

#include "ui/views.hpp"

#include <algorithm>
#include <bit>

namespace updraft::ui {

void MapPicture::draw(const screens::Map& map, const std::shared_ptr<const scene::Landscape>& landscape,
                      const TextureOf& texture_of) {
    const glm::vec2 size = scaled(map.size);
    if (landscape_.lock() != landscape || map.view != view_) {
        // A frame waits for the picture, so its size is held down.
        const float scale =
            std::min(ImGui::GetIO().DisplayFramebufferScale.x, 560 / std::max(size.x, size.y));
        picture_ = std::make_shared<const Image>(
            scene::map_picture(*landscape, map.view, glm::max(size * scale, 1.0F), map.hole));
    }
    landscape_ = landscape;
    view_ = map.view;
    ImGui::SetCursorPosX((ImGui::GetWindowWidth() - size.x) / 2);
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    ImGui::InvisibleButton("map", to_imgui(size));
    if (map.click && ImGui::IsItemClicked()) map.click((to_glm(ImGui::GetMousePos()) - corner) / size);
    ImGui::GetWindowDrawList()->AddImageRounded(std::bit_cast<ImTextureID>(texture_of(picture_)),
                                                to_imgui(corner), to_imgui(corner + size), {0, 0}, {1, 1},
                                                IM_COL32_WHITE, scaled(5));
    draw_marks(map.drawing, corner, size);
}

} // namespace updraft::ui
