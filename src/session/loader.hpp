// Opens the files that the player names. Frames go on while they are read, and a bad one changes nothing.
#pragma once

#include "core/background_task.hpp"
#include "editor/editor.hpp"
#include "game/sandbox.hpp"
#include "scene/scene_builder.hpp"
#include "screens/screen.hpp"
#include "session/commands.hpp"
#include "session/file_watch.hpp"
#include "world/world_source.hpp"

#include <atomic>
#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace updraft::session {

// Returns the bodies on the number keys, from 1.
const std::vector<std::string>& numbered_bodies();

// A loaded world is ready to be entered at once.
struct LoadedWorld {
    std::shared_ptr<const World> world;
    std::shared_ptr<game::Sandbox> sandbox; // A revision has none, since the game's own goes on.
    std::shared_ptr<const scene::Landscape> landscape;
    scene::WorldPictures pictures;
};

class Loader {
public:
    Loader(scene::SceneBuilder& scene_builder, editor::CourseFolder courses, game::Messages& messages,
           JobSystem& jobs)
        : scene_builder_(scene_builder), courses_(std::move(courses)), messages_(messages), jobs_(jobs),
          revising_(jobs, JobSystem::Priority::Normal), reading_(jobs) {}

    // These two are for the start, and throw InputError if a file is bad. The bag has the numbered bodies
    // first, then the other shipped ones, then the player's own.
    std::vector<game::PutBody> fill_bag(const game::PutBody& first);
    std::shared_ptr<const World> prepare(const std::shared_ptr<const World>& world);

    // Each of these calls `use` in a later update, or gives an error message.
    void open_body(const std::string& file, bool is_reload, std::function<void(game::PutBody)> use);
    // If the world is bad, `use` gets none. A draft that has gone is replaced by what holds its course now.
    void open_world(const WorldSource& world, std::function<void(std::optional<LoadedWorld>)> use);

    // Returns the last world that was asked for, if it is still being opened.
    std::optional<WorldSource> opening() const;

    // Builds a revision in the background. Of those that wait their turn, only the latest is built.
    void revise(editor::Revision revision);
    std::optional<LoadedWorld> take_revised() { return revising_.poll(); }
    bool is_revising() const { return revising_.is_busy(); }
    void stop_revising() { revising_.cancel(); }

    // Returns the ids of the bodies whose files have been saved since the last call.
    std::vector<std::string> saved_bodies(double frame_s) { return body_files_.poll(frame_s); }
    // Returns how far the world that is being opened has got.
    std::optional<screens::Progress> progress() const;
    // The session delivers this queue's results.
    JobQueue& reading() { return reading_; }

private:
    struct Opening {
        WorldSource source;
        std::atomic<int> steps_done = 0;
    };

    void watch(const game::PutBody& entry);
    static LoadedWorld load(const WorldSource& source, int map_texels, JobSystem& jobs, Opening& opening);

    scene::SceneBuilder& scene_builder_;
    editor::CourseFolder courses_;
    game::Messages& messages_;
    JobSystem& jobs_;
    FileWatch body_files_;
    std::deque<std::shared_ptr<Opening>> openings_;
    BackgroundTask<LoadedWorld> revising_;
    JobQueue reading_;
};

} // namespace updraft::session
