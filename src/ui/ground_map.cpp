#include "ui/ground_map.hpp"

#include "world/prop_shape.hpp"

#include <array>

namespace updraft::ui {
namespace {

ImU32 map_colour(const World& world, const Hole* hole, const glm::dvec2& place_m) {
    constexpr std::array<glm::vec3, 5> colours{{{0.45F, 0.65F, 0.28F},
                                                {0.33F, 0.5F, 0.22F},
                                                {0.85F, 0.77F, 0.56F},
                                                {0.55F, 0.53F, 0.5F},
                                                {0.2F, 0.5F, 0.8F}}};
    const bool is_out = hole != nullptr && hole->distance_from_line_m(place_m) > hole->bounds_m;
    return to_ink(colours.at(static_cast<std::size_t>(world.surface(place_m))) * (is_out ? 0.5F : 1));
}

} // namespace

glm::vec2 GroundMap::share_of(const glm::dvec2& place_m) const {
    const glm::dvec2 offset_m = middle_.ahead_and_right_m(place_m);
    return 0.5 + glm::dvec2(offset_m.y, -offset_m.x) / size_m_;
}

glm::vec2 GroundMap::point_of(const glm::dvec2& place_m) const {
    return corner_ + glm::clamp(share_of(place_m), 0.02F, 0.98F) * size_;
}

glm::dvec2 GroundMap::place_m(const glm::vec2& point) const {
    const glm::dvec2 offset_m = glm::dvec2((point - corner_) / size_ - 0.5F) * size_m_;
    return middle_.at_m(-offset_m.y, offset_m.x);
}

void GroundMap::survey(const World& world, const ThrowingLine& middle, const glm::dvec2& size_m, int cells,
                       const Hole* hole) {
    middle_ = middle;
    size_m_ = size_m;
    stripes_.clear();
    const auto across = static_cast<float>(cells);
    for (int row = 0; row < cells; ++row)
        for (int column = 0; column < cells; ++column) {
            const glm::dvec2 offset_m = ((glm::dvec2(column, row) + 0.5) / double{across} - 0.5) * size_m_;
            const ImU32 colour = map_colour(world, hole, middle_.at_m(-offset_m.y, offset_m.x));
            if (column == 0 || stripes_.back().colour != colour)
                stripes_.push_back({glm::vec2(column, row) / across, {}, colour});
            stripes_.back().high = glm::vec2(column + 1, row + 1) / across;
        }
    trees_.clear();
    for (const Prop& prop : world.def().props)
        if (is_tree(prop.kind) && glm::clamp(share_of(prop.place_m), 0.0F, 1.0F) == share_of(prop.place_m))
            trees_.push_back(prop);
}

void GroundMap::draw(const glm::vec2& size) {
    corner_ = to_glm(ImGui::GetCursorScreenPos());
    size_ = size;
    ImGui::InvisibleButton("map", to_imgui(size));
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.PushClipRect(to_imgui(corner_), to_imgui(corner_ + size), true);
    for (const Stripe& stripe : stripes_)
        canvas.AddRectFilled(to_imgui(corner_ + stripe.low * size), to_imgui(corner_ + stripe.high * size),
                             stripe.colour);
    // In a browser, one window of the overlay can hold 65,536 vertices.
    constexpr std::size_t most_trees = 1500;
    for (std::size_t index = 0; index < trees_.size(); index += 1 + trees_.size() / most_trees) {
        const Prop& tree = trees_[index];
        canvas.AddCircleFilled(
            to_imgui(corner_ + share_of(tree.place_m) * size),
            static_cast<float>(shape_of(tree.kind).crown_radius * tree.size_m / size_m_.y) * size.y,
            IM_COL32(24, 66, 36, 255), 7);
    }
    canvas.PopClipRect();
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
