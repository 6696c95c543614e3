// The one gate for keys, mouse, gamepad and dropped files.
#pragma once

#include "app/gamepad.hpp"
#include "app/gui.hpp"
#include "app/window.hpp"
#include "game/settings.hpp"

#include <deque>
#include <map>
#include <optional>
#include <variant>
#include <vector>

namespace updraft::app {

// Events come from GLFW's callbacks, since polling would miss a quick press. They keep their order: one that
// the overlay is not ready for waits for a frame, and so do all behind it.
class Input {
public:
    Input(const Window& window, Gui& gui, const game::Settings& settings);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    // What has happened since the last call.
    Intents poll(game::Phase phase, double frame_s);
    // The next key is for this action, unless it is Esc.
    void listen_for(const ui::Action& action) { rebinding_ = action; }
    const std::optional<ui::Action>& rebinding() const { return rebinding_; }

private:
    struct CursorEvent {
        std::optional<glm::dvec2> cursor;
    };
    struct ButtonEvent {
        int button;
        bool is_press;
    };
    struct ScrollEvent {
        glm::dvec2 notches;
    };
    struct CharacterEvent {
        unsigned character;
    };
    using Event = std::variant<KeyEvent, CharacterEvent, CursorEvent, ButtonEvent, ScrollEvent>;

    static Input& of(GLFWwindow* handle);
    bool must_wait(const Event& event) const;
    void handle(const KeyEvent& event);
    void handle(const CharacterEvent& event);
    void handle(const CursorEvent& event);
    void handle(const ButtonEvent& event);
    void handle(const ScrollEvent& event);
    void on_press(const KeyEvent& event);
    void turn(const glm::dvec2& turn_deg);
    void turn_by_counts(const glm::dvec2& counts);
    void turn_with_mouse();
    void set_looking(bool looking);

    const Window& window_;
    GLFWwindow* handle_;
    Gui& gui_;
    const game::Settings& settings_;
    Gamepad gamepad_;
    std::deque<Event> events_;
    Intents intents_;
    // As they were when each key went down, so that none sticks if it is rebound meanwhile.
    std::map<int, std::vector<ui::Action>> held_;
    std::optional<ui::Action> rebinding_;
    bool is_looking_ = false;
    std::optional<glm::dvec2> last_cursor_;
};

} // namespace updraft::app
