// What the player can ask of the flight lab.
#pragma once

#include "lab/heat_map.hpp"

#include <updraft/skill.hpp>

#include <optional>
#include <string>
#include <variant>

namespace updraft::lab {

struct OnThrow {

    enum class Verb {
        Select,
        Rename,
        ToggleShown,
        Save,
        Remove,
        Replay,
        Load,
        WithBody,
        WithEveryDisc,
        InWind,
        ExportPath,
        ExportPlots
    };
    static constexpr int selected = -1;

    Verb verb;
    int id = selected;
    std::string text; // A name, or a body's id.
    double wind_mps = 0;
    double wind_from_deg = 0; // Clockwise from the throw's heading.

    bool flies_it_again() const {
        return verb == Verb::Load || verb == Verb::WithBody || verb == Verb::WithEveryDisc ||
               verb == Verb::InWind;
    }
    bool needs_its_world() const { return verb == Verb::Replay || flies_it_again(); }
};

struct OnReplay {
    enum class Verb { Toggle, Step, Seek, SetSpeed, Close };

    Verb verb;
    double value = 0;
};

struct ImportSheet {
    std::string file;
};

// Lists and replays a throw from a link, and leaves it in the player's hand. The game must be in its world.
struct ShowSharedThrow {
    std::string name;
    Throw setup;
};

struct UseImportedSpread {
    bool on;
};

struct FindThrow {
    std::optional<glm::dvec2> target_m; // In the world. Empty asks for the farthest.
    Skill skill = Skill::Amateur;
    bool forgives = false;
};

struct StopSearch {};

// The heat map is kept up to date only while it is on screen.
struct WatchHeatMap {
    std::optional<HeatAxes> axes;
};

using Command = std::variant<OnThrow, OnReplay, FindThrow, StopSearch, UseImportedSpread, WatchHeatMap,
                             ImportSheet, ShowSharedThrow>;

} // namespace updraft::lab
