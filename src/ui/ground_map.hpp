// A picture of the ground from above, which the maps draw their marks on.
#pragma once

#include "scene/map_picture.hpp"
#include "ui/context.hpp"
#include "ui/theme.hpp"

namespace updraft::ui {

class GroundMap {
public:
    // At the cursor of the current window. What follows is placed on this drawing. `hole` is as in
    // map_picture.
    void draw(const Context& context, const scene::MapView& view, const glm::vec2& size,
              const Hole* hole = nullptr);

    // A place beyond the map is shown at its edge.
    glm::vec2 point_of(const glm::dvec2& place_m) const;
    glm::dvec2 place_m(const glm::vec2& point) const { return view_.place_m((point - corner_) / size_); }
    const glm::dvec2& size_m() const { return view_.size_m; }

    void line(const glm::dvec2& from_m, const glm::dvec2& to_m, ImU32 colour, float width) const;
    void circle(const glm::dvec2& centre_m, double radius_m, ImU32 colour) const;
    void dot(const glm::dvec2& place_m, ImU32 colour, float radius) const;
    void flag(const glm::dvec2& place_m) const;

private:
    // The picture is painted again only when one of these changes.
    std::weak_ptr<const scene::Landscape> landscape_;
    scene::MapView view_;
    std::shared_ptr<const Image> picture_;
    glm::vec2 corner_{};
    glm::vec2 size_{1, 1};
};

} // namespace updraft::ui
