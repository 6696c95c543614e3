// All that a key can be bound to, and what is printed on the player's own keys.
#pragma once

#include "session/commands.hpp"

#include <algorithm>
#include <string>
#include <variant>
#include <vector>

namespace updraft::ui {

enum class WindowAction { Screenshot, Panel, Fullscreen, CopyLink, Map, Quit };
using Action = std::variant<game::Control, game::Press, session::Shortcut, WindowAction>;

struct KeyLabels {
    struct Row {
        Action action;
        std::string meaning;
        std::string label;
    };
    std::vector<Row> rows; // One for every action that has a key.
    // As in Settings: the keys with which A and D step sideways.
    std::map<std::string, int> stepping_preset;

    const std::string& of(const Action& action) const {
        return std::ranges::find(rows, action, &Row::action)->label;
    }
};

} // namespace updraft::ui
