// The parts of a session that all activities share, and that outlast them.
#pragma once

#include "editor/editor.hpp"
#include "game/preview.hpp"
#include "lab/lab_controller.hpp"
#include "match/match_manager.hpp"
#include "match/played_throw.hpp"
#include "screens/frontend.hpp"
#include "session/activity.hpp"
#include "session/course_summaries.hpp"
#include "session/folder_listing.hpp"
#include "session/loader.hpp"
#include "session/panels/form.hpp"
#include "session/panels/panel.hpp"
#include "session/preferences.hpp"

#include <deque>
#include <list>
#include <optional>
#include <variant>

namespace updraft::session {

using Event = std::variant<game::Phase, game::CameraMode, game::ThrowEnded, game::Noise, match::PlayedThrow,
                           match::Ruling>;

struct Services {
    Services(const Start& start, JobSystem& job_system);
    Services(const Services&) = delete;
    Services& operator=(const Services&) = delete;

    void send(Command command) { queue.push_back(std::move(command)); }
    const game::Settings& settings() const { return preferences.settings(); }
    // Returns whether the game's world lacks the editor's latest changes.
    bool is_rebuilding() const { return editor.has_revision() || loader.is_revising(); }
    // Moves the top stance's events to `events`, and tells the activities of each throw that has ended.
    void collect_events();
    // Flies the throws that are in the air to their ends, so that they count for the present activity.
    void land_throws();

    JobSystem& jobs;
    std::list<Command> queue;
    std::list<Command> postponed; // These are tried again in the next update.
    std::deque<Event> events;     // An activity may add an event while it reads an earlier one.
    game::Messages messages;
    saves::Store store;
    scene::SceneBuilder scene_builder;
    Loader loader;
    game::Game game;
    Preferences preferences;
    lab::LabController lab;
    match::MatchManager matches;
    editor::Editor editor;
    CourseSummaries summaries{editor, game, jobs};
    FolderListing folder;
    WorldSource before_stage{"valley", {}}; // Leaving a challenge or a tour's event goes back to this world.
    std::optional<game::Preview> preview;
    std::optional<scene::Camera> camera; // The last frame was seen through this camera.
    screens::Frontend frontend;
    screens::WindowRequests requests;
    Panel panel;
    Form form{*this};
    ActivityStack stack;
};

} // namespace updraft::session
