// The one gate for keys, mouse, fingers, gamepad and dropped files.
#pragma once

#include "app/gamepad.hpp"
#include "app/gui.hpp"
#include "app/touch.hpp"
#include "app/window.hpp"
#include "game/settings.hpp"
#include "scene/snapshot.hpp"

#include <deque>
#include <map>
#include <optional>
#include <vector>

namespace updraft::app {

// Events keep their order: one that the overlay is not ready for waits for a frame, and so do all behind it.
class Input {
public:
    Input(Window& window, Gui& gui, const game::Settings& settings)
        : window_(window), gui_(gui), settings_(settings) {}

    // Returns what has happened since the last call. The touch controls are those of the last frame.
    Intents poll(const scene::Snapshot& now, const ui::TouchLayout& controls, double frame_s);
    // The next key is for this action, unless it is Esc.
    void listen_for(const screens::Action& action) { rebinding_ = action; }
    const std::optional<screens::Action>& rebinding() const { return rebinding_; }
    ChosenKeys keys() const { return keys_in_use(settings_.keys, window_.own_keys()); }
    glm::vec2 touch_stick() const { return touch_.stick(); }

private:
    bool must_wait(const WindowEvent& event) const;
    void handle(const KeyEvent& event);
    static void handle(const CharacterEvent& event);
    void handle(const CursorEvent& event);
    void handle(const ButtonEvent& event);
    void handle(const ScrollEvent& event);
    void handle(const TouchEvent& event);
    void handle(const FilesEvent& event) { intents_.files.push_back(event); }
    void handle(FocusLostEvent event);
    void on_press(const KeyEvent& event);
    // The stroke's place is in the window's units.
    void add_stroke(match::SwingInput stroke);
    void click_ground(const glm::dvec2& place);
    void turn(const glm::dvec2& turn_deg);
    void turn_by_counts(const glm::dvec2& counts);
    void turn_with_mouse();
    void set_looking(bool looking);

    Window& window_;
    Gui& gui_;
    const game::Settings& settings_;
    Gamepad gamepad_;
    Touch touch_;
    std::deque<WindowEvent> events_;
    Intents intents_;
    // Each key keeps the actions that it had when it went down, so that none sticks if it is rebound
    // meanwhile.
    std::map<int, std::vector<screens::Action>> held_;
    std::optional<screens::Action> rebinding_;
    std::optional<glm::dvec2> grip_; // The left button went down on the scene here.
    bool is_looking_ = false;
    std::optional<glm::dvec2> last_cursor_;
};

} // namespace updraft::app
