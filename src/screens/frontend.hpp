// What a screen needs to know of the window or the page that it is in, and what it can ask of that.
#pragma once

#include "scene/quality.hpp"
#include "screens/actions.hpp"

#include <glm/vec2.hpp>

#include <optional>
#include <string>

namespace updraft::screens {

enum class FileUse { Any, ClothPicture };

struct Host {
    std::string site;         // Links begin with this address of the game in a browser, if one is known.
    bool picks_files = false; // The host has a file picker of its own.
    bool can_quit = true;
};

// Every length in a screen is in the units of a 100% display.
struct Display {
    glm::vec2 size{1280, 720};
    bool is_touched = false; // The player is using fingers, which need larger controls.

    // A compact display has no room for cards beside the scene, as on a phone.
    bool is_compact() const { return size.y < 480 || size.x < 600; }
    // A narrow one has its panel below the scene, as on an upright phone.
    bool is_narrow() const { return size.x < 600 && size.x < 1.3F * size.y; }
};

struct Frontend {
    Host host;
    Display display;
    KeyLabels keys;
    std::optional<KeyLabels> pad_buttons; // These are set while the player is using a gamepad.
    std::optional<Action> rebinding;      // The next key that is pressed will be bound to this action.
    scene::QualityLevel quality = scene::QualityLevel::Low;
};

struct WindowRequests {
    // Text for the clipboard, and what to tell the player once it is there.
    struct Copy {
        std::string text;
        std::string words;
    };

    std::optional<WindowAction> action;
    std::optional<Action> rebind;
    std::optional<FileUse> pick; // Asks for the host's file picker.
    std::optional<Copy> copy;
};

} // namespace updraft::screens
