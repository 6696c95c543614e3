// The game with its lab, its settings and its files. It needs no window.
#pragma once

#include "app/loader.hpp"
#include "app/steward.hpp"
#include "app/workbench.hpp"
#include "game/loop.hpp"
#include "game/preview.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace updraft::app {

struct Start {
    game::PutBody body;
    std::shared_ptr<const World> world;
    Air air;
    saves::Store store; // By default it keeps nothing.
    std::optional<std::uint32_t> match_seed;
};

// Faults of files become messages, and change nothing.
class Session {
public:
    // Throws InputError if a mesh or a picture is bad.
    Session(const Start& start, JobSystem& jobs);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    void send(game::Command command);
    void ask(const game::LabCommand& command);
    void order(const game::ClubCommand& command);
    // Stops the throw in the air where it is, or replays the selected one, or pauses or resumes a replay.
    void pause();
    // Saves the throw on screen.
    void keep();
    // A world, a course, a body or a spreadsheet of throws. Returns true for a spreadsheet.
    bool open(const std::string& name_or_file);
    void open_picture(const std::string& file);
    void change_settings(const saves::Settings& settings);
    void watch_heat_map(const std::optional<game::HeatAxes>& axes) { heat_axes_ = axes; }

    void advance(double frame_s);
    // Ends the throws that are in the air, and saves what is waiting to be saved.
    void finish();
    std::vector<Message> take_messages();
    std::vector<game::Event> take_events() { return std::exchange(events_, {}); }

    const game::Game& game() const { return game_; }
    const game::Lab& lab() const { return workbench_.lab(); }
    const game::Club& club() const { return steward_.club(); }
    const saves::Settings& settings() const { return settings_; }
    const std::optional<game::Preview>& preview() const { return preview_; }
    Messages& messages() { return messages_; }
    scene::Scene build_scene(const glm::ivec2& size_px, const scene::Quality& quality, double frame_s);

private:
    void collect_events();

    void land_throws();
    void open_world(const std::string& name_or_file, const HeightmapOptions& options);
    void open_course(const std::string& file);
    void tell_of_world();

    Messages messages_;
    saves::Store store_;
    saves::Settings settings_;
    std::optional<double> save_settings_in_s_; // A slider changes them in every frame.
    scene::SceneBuilder scene_builder_;
    Loader loader_;
    game::Game game_;
    game::Loop loop_;
    Workbench workbench_;
    Steward steward_;
    std::optional<game::HeatAxes> heat_axes_;
    std::optional<game::Preview> preview_;
    std::vector<game::Event> events_;
};

} // namespace updraft::app
