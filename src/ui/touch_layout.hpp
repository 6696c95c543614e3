// Where the controls for fingers are, in the window's units.
#pragma once

#include "screens/actions.hpp"

#include <glm/glm.hpp>

#include <optional>
#include <vector>

namespace updraft::ui {

struct TouchButton {
    screens::Action action;
    glm::vec2 low;
    glm::vec2 high;

    bool holds(const glm::vec2& place) const { return glm::clamp(place, low, high) == place; }
};

struct TouchStick {
    glm::vec2 centre;
    float radius;
    bool walks; // Otherwise the stick does what the arrow keys do.
};

struct TouchLayout {
    std::vector<TouchButton> buttons;
    std::optional<TouchStick> stick;
    double scale = 1;             // This many of the window's units make one of a 100% display.
    double turn_deg_per_unit = 0; // A drag on the scene turns this fast, on a 100% display.
    bool swings = false;          // A drag on the scene is a swing, and turns nothing.
    glm::vec2 canvas_end{};       // Above and left of this, a drag on the overlay never scrolls.
};

// A mouse or a finger is pulled to the mark over this share of the window's shorter side.
constexpr double pull_share = 0.26;

} // namespace updraft::ui
