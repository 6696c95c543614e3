// What a window reports. Keys and buttons have GLFW's codes everywhere, since the settings file holds them.
// Places are from the window's top left corner. Times are when the player acted, on the window's own clock.
#pragma once

#include "screens/frontend.hpp"

#include <glm/vec2.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace updraft::app {

struct KeyEvent {
    int key = 0;
    int scancode = 0;
    int action = 0;
    int modifiers = 0;
    double time_s = 0;
};

struct CharacterEvent {
    unsigned character;
};

struct CursorEvent {
    std::optional<glm::dvec2> cursor; // This is empty once the cursor has left the window.
    double time_s = 0;
};

struct ButtonEvent {
    int button;
    bool is_press;
    double time_s = 0;
};

struct ScrollEvent {
    glm::dvec2 notches;
};

struct TouchEvent {
    enum class Kind { Down, Move, Up, Cancel };

    Kind kind;
    int finger;
    glm::dvec2 place;
    double time_s = 0;
};

struct FilesEvent {
    std::vector<std::string> files;
    std::optional<screens::FileUse> picked_for; // This is empty if the files were dropped.
};

// It comes before the releases that the window makes up for the keys and buttons that were held.
struct FocusLostEvent {};

using WindowEvent = std::variant<KeyEvent, CharacterEvent, CursorEvent, ButtonEvent, ScrollEvent, TouchEvent,
                                 FilesEvent, FocusLostEvent>;

} // namespace updraft::app
