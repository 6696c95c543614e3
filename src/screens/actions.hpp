// All that a key can be bound to, and what is printed on the player's own keys.
#pragma once

#include "game/commands.hpp"
#include "game/held_controls.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace updraft::screens {

// These keys mean something to an activity, and nothing to the game itself.
enum class Shortcut {
    Play,  // Starts the match whose tee or line the player stands by, or else the one that is offered.
    Pause, // Stops the throw in the air where it is, replays the selected one, or pauses or resumes a replay.
    StepBack,
    StepOn,
    Keep, // Saves the throw on screen.
    CopyLink,
    Menu,
    Start, // A gamepad's one button for both Play and Menu.
    FlyOver,
    Throw, // Makes an assisted throw from either phase of aiming.
    Panel,
    UsePanel, // Shows the panel. The arrow keys then move among its controls.
    Map,
    Flow, // Shows or hides the wind's streamlines.
    Caddie,
};

enum class WindowAction { Screenshot, Fullscreen, Quit };

using Action = std::variant<game::Control, game::Press, Shortcut, WindowAction>;

struct KeyLabels {
    struct Row {
        Action action;
        std::string meaning;
        std::string label;
    };
    std::vector<Row> rows; // Every action that has a key has a row.
    // These are the player's keys as they would be if A and D floated, and if they stepped sideways.
    std::map<std::string, int> floating_keys;
    std::map<std::string, int> stepping_keys;
    bool steps = false;

    std::string of(const Action& action) const {
        const auto row = std::ranges::find(rows, action, &Row::action);
        return row == rows.end() ? "" : row->label;
    }
};

} // namespace updraft::screens
