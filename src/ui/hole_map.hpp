// A small map of the hole being played, with its tee at the bottom.
#pragma once

#include "ui/context.hpp"
#include "ui/theme.hpp"

#include <vector>

namespace updraft::ui {

class HoleMap {
public:
    void draw(const Context& context, const match::TurnController& turns);

private:
    // A run of one colour, from 0 to 1 across the map.
    struct Stripe {
        glm::vec2 low;
        glm::vec2 high;
        ImU32 colour;
    };

    void survey(const World& world, const Hole& hole, float aspect);
    glm::vec2 share_of(const glm::dvec2& place_m) const;

    std::weak_ptr<const World> world_;
    int stage_ = -1;
    ThrowingLine middle_;
    glm::dvec2 size_m_{};
    std::vector<Stripe> stripes_;
    std::vector<Prop> trees_;
};

} // namespace updraft::ui
