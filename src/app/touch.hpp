// Fingers on the screen, as presses, a stick, turns of the view, a grip on the body, and a mouse for the
// overlay.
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
    std::vector<match::SwingInput> swing;
    std::optional<glm::dvec2> tapped; // The scene was tapped here.
    glm::dvec2 turn_deg{};            // The view turns right and up.
    double tilt_deg = 0;              // The body in the hand banks to the right.
    double scroll = 0;                // The overlay's contents move down this far.
    std::vector<WindowEvent> as_mouse;
};

// A finger's role is decided where it comes down, and lasts until it is lifted. Only a grip can become a
// swing.
class Touch {
public:
    void use(const ui::TouchLayout& layout) { layout_ = layout; }
    Gesture read(const TouchEvent& event, bool is_on_overlay);
    // Adds what the stick has changed since the last call.
    void hold_controls(Intents& intents);
    // Ignores any finger on the grip until it is lifted. Returns false if there was none.
    bool drop_swing();
    ui::Fingers fingers() const;

private:
    enum class Role { Button, Stick, Grip, Swing, SceneTap, Look, OverlayTap, OverlayScroll, OverlayDrag };

    struct Finger {
        Role role;
        glm::dvec2 start;
        glm::dvec2 place;
        std::optional<screens::Action> action; // A finger on a button has its action.
    };

    Gesture put_down(const TouchEvent& event, bool is_on_overlay);
    Gesture move(Finger& finger, const TouchEvent& event);
    Gesture move_grip(Finger& finger, const TouchEvent& event);
    static Gesture lift(const Finger& finger, const TouchEvent& event);
    // Returns the finger's place in radii of the stick, right and up. It may go past the rim.
    glm::dvec2 stick_reach() const;

    ui::TouchLayout layout_;
    std::map<int, Finger> fingers_;
    ControlAmounts held_;
    std::optional<ui::Pull> pull_;
};

} // namespace updraft::app
