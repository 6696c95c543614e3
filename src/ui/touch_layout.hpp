// Where the controls for fingers are, in the window's units.
#pragma once

#include "ui/actions.hpp"

#include <glm/glm.hpp>

#include <optional>
#include <vector>

namespace updraft::ui {

struct TouchButton {
    Action action;
    glm::vec2 low;
    glm::vec2 high;

    bool holds(const glm::vec2& place) const { return glm::clamp(place, low, high) == place; }
};

struct TouchStick {
    glm::vec2 centre;
    float radius;
    bool walks; // Otherwise it does what the arrow keys do.
};

struct TouchLayout {
    std::vector<TouchButton> buttons;
    std::optional<TouchStick> stick;
    double scale = 1;             // The window's units to one of a 100% display.
    double turn_deg_per_unit = 0; // Of a drag on the scene, on a 100% display.
    bool swings = false;          // A drag on the scene is a swing, and turns nothing.
    glm::vec2 canvas_end{};       // Above and left of this, a drag on the overlay never scrolls.
};

// The pull of a mouse or a finger to the mark, as a share of the window's shorter side.
constexpr double pull_share = 0.26;

} // namespace updraft::ui
