// Where the controls are that act on the game like keys, in the window's units.
#pragma once

#include "screens/actions.hpp"
#include "screens/rect.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace updraft::ui {

// A finger or the mouse can hold such a button down.
struct TouchButton {
    screens::Action action;
    screens::Rect rect;
};

struct TouchStick {
    glm::vec2 centre;
    float radius;
    bool walks; // Otherwise the stick does what the arrow keys do.
};

struct TouchGrip {
    screens::Rect rect;
    bool swings;
};

// A swing starts from its grip, and is on the mark after a pull of `length` down the window.
struct Pull {
    glm::dvec2 grip;
    double length;
};

struct TouchLayout {
    std::vector<TouchButton> buttons;
    std::optional<TouchStick> stick;
    std::optional<TouchGrip> grip;
    glm::vec2 window_size{};
    double scale = 1;             // This many of the window's units make one of a 100% display.
    double turn_deg_per_unit = 0; // A drag on the scene turns this fast, on a 100% display.
    glm::vec2 canvas_end{};       // Above and left of this, a drag on the overlay never scrolls.

    const TouchButton* button_at(const glm::vec2& place) const {
        const auto found =
            std::ranges::find_if(buttons, [&](const TouchButton& each) { return each.rect.holds(place); });
        return found == buttons.end() ? nullptr : &*found;
    }
    double usual_pull() const { return 0.26 * std::max(std::min(window_size.x, window_size.y), 1.0F); }
    // A pull that starts low is shorter, so that the hardest throw still ends inside the window.
    Pull pull_from(const glm::dvec2& place) const {
        return {place, std::min(std::max((window_size.y - place.y) / 1.35, 8 * scale), usual_pull())};
    }
};

// What the fingers are doing, for the overlay to show.
struct Fingers {
    glm::vec2 stick{};        // The stick's push runs from -1 to 1, right and up.
    std::optional<Pull> pull; // This is the latest swing of a finger.
};

} // namespace updraft::ui
