// The flight lab's state, and what the player can ask of it.
#pragma once

#include "game/advisor.hpp"
#include "game/logbook.hpp"
#include "game/replay.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace updraft::game {

struct Lab {
    explicit Lab(JobSystem& jobs) : advisor(jobs) {}

    Logbook logbook;
    std::optional<Replay> replay;
    Advisor advisor;
    std::optional<Spread> imported_spread;
    bool uses_imported_spread = false;
    std::vector<std::string> import_notes; // The last import's bad rows and unused columns.
};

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

struct UseImportedSpread {
    bool on;
};

using LabCommand = std::variant<OnThrow, OnReplay, FindThrow, UseImportedSpread>;

// Whether it would help a player in a scored game, or move them.
inline bool is_what_if(const LabCommand& command) {
    const auto* on_throw = std::get_if<OnThrow>(&command);
    return std::holds_alternative<FindThrow>(command) || (on_throw != nullptr && on_throw->flies_it_again());
}

} // namespace updraft::game
