// All that a key can be bound to, and what is printed on the player's own keys.
#pragma once

#include "game/commands.hpp"

#include <algorithm>
#include <string>
#include <variant>
#include <vector>

namespace updraft::ui {

enum class Shortcut { Pause, StepBack, StepOn, Keep, Screenshot, Panel, Fullscreen };
using Action = std::variant<game::Control, game::Press, Shortcut>;

struct KeyLabels {
    struct Row {
        Action action;
        std::string meaning;
        std::string label;
    };
    std::vector<Row> rows; // One for every action.

    const std::string& of(const Action& action) const {
        return std::ranges::find(rows, action, &Row::action)->label;
    }
};

enum class KeyPreset { Usual, Stepping };

} // namespace updraft::ui
