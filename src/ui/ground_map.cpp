#include "ui/ground_map.hpp"

#include <algorithm>
#include <bit>

namespace updraft::ui {

glm::vec2 GroundMap::point_of(const glm::dvec2& place_m) const {
    return corner_ + glm::clamp(glm::vec2(view_.share_of(place_m)), 0.02F, 0.98F) * size_;
}

void GroundMap::draw(const Context& context, const scene::MapView& view, const glm::vec2& size,
                     const Hole* hole) {
    if (landscape_.lock() != context.landscape || view != view_) {
        // A frame waits for it, so its size is held down.
        const float scale =
            std::min(ImGui::GetIO().DisplayFramebufferScale.x, 560 / std::max(size.x, size.y));
        picture_ = std::make_shared<const Image>(
            scene::map_picture(*context.landscape, view, glm::max(size * scale, 1.0F), hole));
    }
    landscape_ = context.landscape;
    view_ = view;
    corner_ = to_glm(ImGui::GetCursorScreenPos());
    size_ = size;
    ImGui::InvisibleButton("map", to_imgui(size));
    ImGui::GetWindowDrawList()->AddImageRounded(std::bit_cast<ImTextureID>(context.texture_of(picture_)),
                                                to_imgui(corner_), to_imgui(corner_ + size), {0, 0}, {1, 1},
                                                IM_COL32_WHITE, scaled(5));
}

void GroundMap::circle(const glm::dvec2& centre_m, double radius_m, ImU32 colour) const {
    ImGui::GetWindowDrawList()->AddCircle(to_imgui(point_of(centre_m)),
                                          static_cast<float>(radius_m / view_.size_m.y) * size_.y, colour, 48,
                                          scaled(1));
}

void GroundMap::line(const glm::dvec2& from_m, const glm::dvec2& to_m, ImU32 colour, float width) const {
    ImGui::GetWindowDrawList()->AddLine(to_imgui(point_of(from_m)), to_imgui(point_of(to_m)), colour,
                                        scaled(width));
}

void GroundMap::dot(const glm::dvec2& place_m, ImU32 colour, float radius) const {
    ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(point_of(place_m)), scaled(radius + 1.2F),
                                                ink_colour, 16);
    ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(point_of(place_m)), scaled(radius), colour, 16);
}

void GroundMap::flag(const glm::dvec2& place_m) const {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const glm::vec2 pin = point_of(place_m);
    canvas.AddLine(to_imgui(pin), to_imgui(pin - glm::vec2(0, scaled(13))), text_colour, scaled(1.5F));
    canvas.AddTriangleFilled(to_imgui(pin - glm::vec2(0, scaled(13))),
                             to_imgui(pin + glm::vec2(scaled(9), -scaled(10))),
                             to_imgui(pin - glm::vec2(0, scaled(6))), accent_colour);
}

} // namespace updraft::ui
