// What the overlay reads each frame, and how it answers.
#pragma once

#include "game/game.hpp"
#include "game/preview.hpp"
#include "scene/quality.hpp"

#include <array>
#include <filesystem>

namespace updraft::ui {

// The letters that are printed on the player's own keys.
struct KeyLabels {
    std::array<std::string, game::control_count> controls;
    std::array<std::string, 5> presses;

    const std::string& of(game::Control control) const {
        return controls.at(static_cast<std::size_t>(control));
    }
    const std::string& of(game::Press press) const { return presses.at(static_cast<std::size_t>(press)); }
};

struct Requests {
    std::vector<game::Command> commands;
    std::optional<scene::QualityLevel> quality;
    std::optional<std::string> open;    // A world's name, or any file that can be dropped on the window.
    std::optional<std::string> picture; // For the nearest cloth.
    bool takes_pictures = false;        // A dropped picture is for that cloth, and not a heightmap.
    std::optional<std::string> error;
    glm::vec4 covered{}; // As in Scene.
};

struct Context {
    const game::Game& game;
    const std::optional<game::Preview>& preview;
    const KeyLabels& keys;
    scene::QualityLevel quality;
    double view_heading_deg;
    Requests& requests;

    void send(game::Command command) const { requests.commands.push_back(std::move(command)); }
};

} // namespace updraft::ui
