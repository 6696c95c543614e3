// Fingers on the screen, as presses, a stick, turns of the view, and a mouse for the overlay.
#pragma once

#include "app/intents.hpp"
#include "app/window_events.hpp"
#include "ui/touch_layout.hpp"

#include <map>
#include <optional>
#include <vector>

namespace updraft::app {

// A gesture is what one event of a finger comes to.
struct Gesture {
    std::optional<screens::Action> pressed;
    std::optional<screens::Action> released;
    std::optional<match::SwingInput> swing; // Its place is in the window's units.
    std::optional<glm::dvec2> tapped;       // The scene was tapped here.
    glm::dvec2 turn_deg{};                  // The view turns right and up.
    double scroll = 0;                      // The overlay's contents move down this far.
    std::vector<WindowEvent> as_mouse;
};

// A finger's role is decided where it comes down, and lasts until it is lifted.
class Touch {
public:
    void use(const ui::TouchLayout& layout) { layout_ = layout; }
    Gesture read(const TouchEvent& event, bool is_on_overlay);
    // Adds what the stick has changed since the last call.
    void hold_controls(Intents& intents);
    // Returns the stick's push, from -1 to 1, right and up.
    glm::vec2 stick() const;

private:
    enum class Role { Button, Stick, Swing, SceneTap, Look, OverlayTap, OverlayScroll, OverlayDrag };

    struct Finger {
        Role role;
        glm::dvec2 start;
        glm::dvec2 place;
        std::optional<screens::Action> action; // A finger on a button has its action.
    };

    Gesture put_down(const TouchEvent& event, bool is_on_overlay);
    Gesture move(Finger& finger, const TouchEvent& event) const;
    static Gesture lift(const Finger& finger, const TouchEvent& event);
    // Returns the finger's place in radii of the stick, right and up. It may go past the rim.
    glm::dvec2 stick_reach() const;

    ui::TouchLayout layout_;
    std::map<int, Finger> fingers_;
    ControlAmounts held_;
};

} // namespace updraft::app
