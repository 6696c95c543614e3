// What the overlay reads each frame, and how it answers.
#pragma once

#include "game/club.hpp"
#include "game/game.hpp"
#include "game/lab.hpp"
#include "game/preview.hpp"
#include "saves/settings.hpp"
#include "scene/quality.hpp"
#include "ui/actions.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace updraft::ui {

struct Requests {
    std::vector<game::Command> commands;
    std::vector<game::LabCommand> lab_commands;
    std::vector<game::ClubCommand> club_commands;
    std::optional<game::HeatAxes> heat_map; // While one is on screen.
    std::optional<saves::Settings> settings;
    std::optional<Action> rebind; // To the next key that is pressed.
    std::optional<KeyPreset> key_preset;
    std::optional<scene::QualityLevel> quality;
    std::optional<std::string> open;    // A world's name, or any file that can be dropped on the window.
    std::optional<std::string> picture; // For the nearest cloth.
    bool takes_pictures = false;        // A dropped picture is for that cloth, and not a heightmap.
    std::optional<std::string> notice;
    std::optional<std::string> error;
    glm::vec4 covered{}; // As in Scene.
};

struct Context {
    const game::Game& game;
    const std::optional<game::Preview>& preview;
    const game::Lab& lab;
    const game::Club& club;
    const saves::Settings& settings;
    const KeyLabels& keys;
    std::optional<Action> rebinding;
    scene::QualityLevel quality;
    double view_heading_deg;
    Requests& requests;

    void send(game::Command command) const { requests.commands.push_back(std::move(command)); }
    void ask(game::LabCommand command) const { requests.lab_commands.push_back(std::move(command)); }
    void order(const game::ClubCommand& command) const { requests.club_commands.push_back(command); }
    // The settings as they will be after this frame.
    saves::Settings& change_settings() const {
        return requests.settings ? *requests.settings : requests.settings.emplace(settings);
    }

    std::string length(double length_m, int decimals = 1) const {
        return length_text(length_m, settings.units, decimals);
    }
    std::string speed(double speed_mps) const { return speed_text(speed_mps, settings.units); }
};

} // namespace updraft::ui
