// Runs the flight lab: its list of throws, its replay and its advice.
#pragma once

#include "app/messages.hpp"
#include "app/sheet_import.hpp"
#include "game/lab.hpp"
#include "saves/store.hpp"

#include <deque>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <vector>

namespace updraft::app {

class Workbench {
public:
    // Lists the saved throws.
    Workbench(game::Game& game, saves::Store& store, const saves::Settings& settings, Messages& messages);

    const game::Lab& lab() const { return lab_; }
    // The throw that a command would show, if it is from another world than the game's.
    const game::KeptThrow* stranger_in(const game::LabCommand& command);

    void note(const game::ThrowEnded& ended);
    // Both throw std::runtime_error if a file cannot be read or written.
    void import(const std::filesystem::path& file);
    void apply(const game::LabCommand& command);
    // True if the command was for the replay, and not for the game.
    bool intercept(const game::Command& command);
    void advance(const std::optional<game::HeatAxes>& heat_map, double frame_s);
    void close_replay();

private:
    void handle(const game::OnThrow& command);
    void handle(const game::OnReplay& command);
    void handle(const game::FindThrow& question);
    void handle(const game::UseImportedSpread& choice) { lab_.uses_imported_spread = choice.on; }
    game::KeptThrow* find(int id);
    void save(game::KeptThrow& kept);
    void open_replay(game::KeptThrow& kept);
    // Flies variations of a throw, and shows only them and it.
    void compare(int original_id, const std::vector<NamedThrow>& others);
    game::KeptThrow& list(const std::string& name, const FlightRecord& flight);
    game::KeptThrow& fly_and_list(const NamedThrow& named);
    void take_advice(const game::Advice& advice);

    game::Game& game_;
    saves::Store& store_;
    const saves::Settings& settings_;
    Messages& messages_;
    game::Lab lab_;
    std::deque<NamedThrow> unflown_; // Imports are flown one to a frame.
    game::CameraMode camera_before_replay_ = game::CameraMode::Thrower;
    int thrown_count_ = 0;
};

} // namespace updraft::app
