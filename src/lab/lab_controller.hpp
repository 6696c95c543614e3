// Runs the flight lab: its list of throws, its replay and its advice.
#pragma once

#include "game/messages.hpp"
#include "game/settings.hpp"
#include "lab/lab.hpp"
#include "lab/sheet_import.hpp"
#include "lab/throw_archive.hpp"

#include <deque>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <vector>

namespace updraft::lab {

class LabController {
public:
    // The lab changes the game only through `send`.
    LabController(const game::Game& game, game::Send send, ThrowStore& store, const game::Settings& settings,
                  game::Messages& messages, JobSystem& jobs);

    const Lab& lab() const { return lab_; }
    // The throw that a command would show, if it is from another world than the game's. Otherwise null.
    const KeptThrow* throw_from_other_world(const OnThrow& command) const;

    void apply(const Command& command);
    // Offers one of the player's commands to the replay and the search. True if the game should not get it.
    bool offer(const game::Command& command);
    void close_replay();
    // The game must be in the lessons' world.
    void begin_lesson(const Lesson& lesson);
    void end_lesson();
    void note(const game::ThrowEnded& ended);
    // Lists a throw that was read from a file, unless that file is listed already, and returns its id.
    int adopt(KeptThrow kept);
    void update(double frame_s);
    ThrowArchive& archive() { return archive_; }

private:
    void handle(const OnThrow& command);
    void handle(const OnReplay& command);
    void handle(const FindThrow& question);
    void handle(StopSearch /*command*/) { lab_.advisor.stop_search(); }
    void handle(const SearchRules& rules) { lab_.search_rules = rules; }
    void handle(const Analyse& question);
    void handle(StopAnalysis /*command*/) { lab_.analyser.stop(); }
    void handle(ExportAnalysis command);
    void handle(const WatchHeatMap& watch) { heat_axes_ = watch.axes; }
    void handle(const ImportSheet& command);
    void handle(const ShowSharedThrow& shared);
    void handle(const UseImportedSpread& choice) { lab_.uses_imported_spread = choice.on; }
    bool offer_to_lesson(const Lesson& lesson, const game::Command& command);
    void note_in_lesson(OpenLesson& open, const game::ThrowEnded& ended);
    KeptThrow* find(int id);
    void take_import(const std::filesystem::path& file, SheetImport found);
    void open_replay(KeptThrow& kept);
    // Flies variations of a throw, and shows only them and it.
    void compare(int original_id, const std::vector<NamedThrow>& others);
    KeptThrow& list(const std::string& name, const FlightRecord& flight);
    KeptThrow& fly_and_list(const NamedThrow& named);
    void take_advice(const Advice& advice);

    const game::Game& game_;
    game::Send send_;

    const game::Settings& settings_;
    game::Messages& messages_;
    JobSystem& jobs_;
    std::optional<HeatAxes> heat_axes_;
    Lab lab_;
    std::deque<NamedThrow> unflown_; // Imports are flown one to a frame.
    game::CameraMode camera_before_replay_ = game::CameraMode::Thrower;
    int thrown_count_ = 0;
    ThrowArchive archive_;
};

} // namespace updraft::lab
