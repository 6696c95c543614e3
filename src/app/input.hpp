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
    Input(Window& window, Gui& gui, ui::Focus& focus, const game::Settings& settings)
        : window_(window), gui_(gui), focus_(focus), settings_(settings) {}

    // Returns what has happened since the last call. The touch controls are those of the last frame.
    Intents poll(const scene::Snapshot& now, const ui::TouchLayout& controls, double frame_s);
    // The next key is for this action, unless it is Esc.
    void listen_for(const screens::Action& action) { rebinding_ = action; }
    const std::optional<screens::Action>& rebinding() const { return rebinding_; }
    ChosenKeys keys() const { return keys_in_use(settings_.keys, window_.own_keys()); }
    ui::Fingers fingers() const { return touch_.fingers(); }
    // Returns whether the gamepad was used later than any other device.
    bool uses_gamepad() const { return uses_gamepad_; }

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
    bool moves_focus(const KeyEvent& event);
    void press_while_typing(const KeyEvent& event);
    void press(const screens::Action& action, double time_s);
    void escape();
    void step(ui::Step step);
    void press_scene(const glm::dvec2& place, double time_s);
    void play_with_gamepad(const GLFWgamepadstate& pad, const scene::Snapshot& now, double frame_s,
                           Intents& intents);
    void poll_gamepad(const scene::Snapshot& now, double frame_s);
    void click_ground(const glm::dvec2& place);
    void turn(const glm::dvec2& turn_deg);
    void turn_by_counts(const glm::dvec2& counts);
    void turn_with_mouse();
    void set_looking(bool looking);

    Window& window_;
    Gui& gui_;
    ui::Focus& focus_;
    const game::Settings& settings_;
    Gamepad gamepad_;
    Touch touch_;
    ui::TouchLayout controls_;
    int width_ = 0; // The window was this wide at the last poll.
    bool uses_gamepad_ = false;
    int frames_to_wait_ = 0; // The screen is about to change, and the next key belongs to the new one.
    std::deque<WindowEvent> events_;
    Intents intents_;
    // Each key keeps the actions that it had when it went down, so that none sticks if it is rebound
    // meanwhile.
    std::map<int, std::vector<screens::Action>> held_;
    std::optional<screens::Action> rebinding_;
    std::optional<ui::Pull> pull_;           // The left button is down on the scene.
    std::optional<screens::Action> clicked_; // The left button is down on the hint of this action.
    bool is_looking_ = false;
    std::optional<glm::dvec2> last_cursor_;
};

} // namespace updraft::app
