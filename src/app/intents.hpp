// What the player did in one frame, on any device.
#pragma once

#include "ui/actions.hpp"

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace updraft::app {

struct Intents {
    std::vector<game::Command> commands;
    std::vector<ui::Shortcut> shortcuts;
    std::vector<std::string> dropped_files;
    std::optional<glm::dvec2> click; // On the scene, from the top left, 0 to 1.
    std::optional<std::pair<ui::Action, int>> rebound;
    bool quit = false;

    void add(const ui::Action& action, bool is_down) {
        if (const auto* control = std::get_if<game::Control>(&action))
            commands.emplace_back(game::Hold{*control, is_down});
        if (const auto* press = std::get_if<game::Press>(&action); press && is_down)
            commands.emplace_back(*press);
        if (const auto* shortcut = std::get_if<ui::Shortcut>(&action); shortcut && is_down)
            shortcuts.push_back(*shortcut);
    }
};

} // namespace updraft::app
