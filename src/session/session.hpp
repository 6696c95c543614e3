// The whole game with no window: commands go in, and a snapshot and a screen come out.
#pragma once

#include "game/loop.hpp"
#include "match/turn_controller.hpp"
#include "session/services.hpp"

#include <array>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace updraft::session {

class Session {
public:
    // Throws InputError if a mesh or a picture is bad, or the world has no grounds for the match.
    Session(const Start& start, JobSystem& jobs);

    // The command waits for the next update.
    void send(Command command) { services_.send(std::move(command)); }
    // Runs the commands, and then the ticks that fit in the frame. A fault of a file becomes a message.
    void update(double frame_s);
    // Waits until every file is read or written, which a frame must not do.
    void wait_for_files();
    // Waits for the first world's light, which the first frame would otherwise do.
    void wait_for_landscape() const { services_.scene_builder.wait(); }
    // Starts to save a change of the settings now, in place of a moment later.
    void save_pending_settings() { services_.preferences.save_pending(); }
    // Ends the throws that are in the air, and saves what is waiting to be saved.
    void finish();

    std::vector<game::Message> take_messages();
    std::deque<Event> take_events() { return std::exchange(services_.events, {}); }
    screens::WindowRequests take_requests() { return std::exchange(services_.requests, {}); }

    // The snapshot is taken once, at the end of each update.
    const scene::Snapshot& snapshot() const { return snapshot_.value(); }
    // Moves the camera, and nothing of the game. The snapshot should be this frame's.
    scene::Scene build_scene(const scene::Snapshot& snapshot, const glm::ivec2& size_px,
                             const scene::Quality& quality, double frame_s);
    // Returns the top activity's screen. What its controls ask of the game waits for the next update.
    screens::Screen screen(screens::Frontend frontend);

    Services& services() { return services_; }
    const game::Game& game() const { return services_.game; }
    // Returns the thrower on screen, who is the game's own unless a match is being played.
    const game::Stance& stance() const { return services_.stack.top().stance(); }
    // Returns null unless a match is being played.
    const match::TurnController* turns() const;
    const lab::Lab& lab() const { return services_.lab.lab(); }
    const match::MatchManager& matches() const { return services_.matches; }
    const editor::Editor& editor() const { return services_.editor; }
    const game::Settings& settings() const { return services_.settings(); }

private:
    void run_commands();
    void run(const Command& command);
    void settle();
    std::array<JobQueue*, 7> file_queues();
    void take_file_results();
    void take_snapshot();

    Services services_;
    game::HeldControls controls_;
    game::Loop loop_;
    std::optional<scene::Snapshot> snapshot_;
    FileWatch shared_folders_;
    bool has_listed_throws_ = false;
};

} // namespace updraft::session
