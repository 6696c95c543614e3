// The ground and its trees from above, which the maps draw their marks on.
#pragma once

#include "ui/theme.hpp"

#include <updraft/world.hpp>

#include <vector>

namespace updraft::ui {

class GroundMap {
public:
    // The top of the map is ahead of `middle`. Beyond the bounds of `hole`, if there is one, it is dark.
    void survey(const World& world, const ThrowingLine& middle, const glm::dvec2& size_m, int cells,
                const Hole* hole);
    // At the cursor of the current window. What follows is placed on this drawing.
    void draw(const glm::vec2& size);

    // A place beyond the map is shown at its edge.
    glm::vec2 point_of(const glm::dvec2& place_m) const;
    glm::dvec2 place_m(const glm::vec2& point) const;
    const glm::dvec2& size_m() const { return size_m_; }

    void line(const glm::dvec2& from_m, const glm::dvec2& to_m, ImU32 colour, float width) const;
    void dot(const glm::dvec2& place_m, ImU32 colour, float radius) const;
    void flag(const glm::dvec2& place_m) const;

private:
    // A run of one colour, from 0 to 1 across the map.
    struct Stripe {
        glm::vec2 low;
        glm::vec2 high;
        ImU32 colour;
    };

    glm::vec2 share_of(const glm::dvec2& place_m) const;

    ThrowingLine middle_;
    glm::dvec2 size_m_{1, 1};
    std::vector<Stripe> stripes_;
    std::vector<Prop> trees_;
    glm::vec2 corner_{};
    glm::vec2 size_{1, 1};
};

} // namespace updraft::ui
