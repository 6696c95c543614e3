// Ties the game, the lab, the matches and the saved files together. It needs no window.
#pragma once

#include "editor/editor.hpp"
#include "game/loop.hpp"
#include "game/preview.hpp"
#include "lab/lab_controller.hpp"
#include "match/match_manager.hpp"
#include "saves/store.hpp"
#include "session/commands.hpp"
#include "session/folder_listing.hpp"
#include "session/loader.hpp"

#include <array>
#include <list>
#include <utility>

namespace updraft::session {

struct Start {
    game::PutBody body;
    std::shared_ptr<const World> world;
    Air air;
    saves::Store store; // By default it keeps nothing.
    std::optional<std::uint32_t> match_seed;
    std::optional<scene::QualityLevel> quality; // In place of the setting, until the player chooses one.
    std::optional<game::Controls> controls;     // The same.
    const match::Mode* mode = nullptr;          // Of a match that starts at once.
    BagDiscs bag;                               // In place of the saved one, unless it is empty.
};

// All that it shows of its parts is const, so a command in the queue is the only way to change them.
class Session {
public:
    // Throws InputError if a mesh or a picture is bad, or the world has no grounds for the match.
    Session(const Start& start, JobSystem& jobs);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    // The command waits for the next update.
    void send(Command command) { queue_.push_back({std::move(command), Sender::Player}); }
    // Runs the commands, and then the ticks that fit in the frame. A fault of a file becomes a message.
    void update(double frame_s);
    // Waits until every file is read or written, which a frame must not.
    void wait_for_files();
    // Waits for the first world's light, which the first frame would otherwise do.
    void wait_for_landscape() const { scene_builder_.wait(); }
    // Starts to save a change of the settings now, in place of a moment later.
    void save_pending_settings();
    // Ends the throws that are in the air, and saves what is waiting to be saved.
    void finish();

    std::vector<game::Message> take_messages();
    std::vector<game::Event> take_events() { return std::exchange(events_, {}); }

    std::vector<match::Ruling> take_rulings() { return std::exchange(rulings_, {}); }

    const game::Game& game() const { return game_; }
    const lab::Lab& lab() const { return lab_.lab(); }
    const match::MatchManager& matches() const { return matches_; }
    const editor::Editor& editor() const { return editor_; }
    // Whether the game's world lacks the editor's latest changes.
    bool is_rebuilding() const { return editor_.has_revision() || loader_.is_revising(); }
    const game::Settings& settings() const { return settings_; }
    const game::BagHistory& bag_history() const { return bag_history_; }
    // Empty if it is left to suit the graphics device.
    std::optional<scene::QualityLevel> quality() const { return quality_; }
    const std::optional<game::Preview>& preview() const { return preview_; }
    const FolderListing& folder() const { return folder_; }
    std::optional<Progress> progress() const { return loader_.progress(); }
    // Moves the camera, and nothing of the game.
    scene::Scene build_scene(const glm::ivec2& size_px, const scene::Quality& quality, double frame_s,
                             const scene::Framing& framing = {});

private:
    struct Queued {
        Command command;
        Sender sender;
    };

    game::Send sender(Sender who);
    void drain_queue();
    void run(const Queued& queued);

    void handle(const game::Command& command) { game_.apply(command); }
    void handle(const lab::Command& command);
    void handle(const match::Command& command);
    void handle(const editor::Command& command);
    void handle(const OpenCourse& command);
    void handle(Shortcut shortcut);
    void handle(SelectNumber choice);
    void handle(const ClickGround& click);
    void handle(const OpenFile& command);
    void handle(const OpenLink& command);
    void handle(LeaveLesson command);
    void handle(const OpenSavedThrow& command);
    void handle(const ImportBag& command);
    void handle(ExportBag command);
    void handle(UndoBagChange command);
    void handle(const ListFolder& command);
    void handle(const OpenBody& command);
    void handle(const ReloadBody& command);
    void handle(const OpenPicture& command);
    void handle(const ChangeSetting& command);
    void handle(scene::QualityLevel level);
    void handle(AutomaticQuality command);
    void handle(const game::Message& message) { messages_.add(message); }

    void act(editor::Action action);
    void follow_editor();
    void announce_world();
    void open_ground(const std::string& name_or_file);
    void pause();
    void play_ghost(const std::string& code);
    void resume_elsewhere(const match::Unfinished& saved);
    void keep_layout();
    void offer_match_from_before();
    void open_lesson(const lab::Lesson& lesson);
    void load_own_discs();
    void hand_out_own_discs();
    void open(const std::string& file, FileKind kind);
    void open_world(const std::string& name_or_file, const HeightmapOptions& options,
                    const std::function<void(bool is_open)>& then);
    std::array<JobQueue*, 6> file_queues();
    void take_file_results();
    void follow_other_windows(double frame_s);
    void use_settings(game::Settings settings);
    void save_settings();
    void take_settings_from(std::function<game::Settings()> read);
    void land_throws();
    void update_match(double frame_s);
    void collect_events();

    std::list<Queued> queue_;
    std::list<Queued> postponed_;
    game::Messages messages_;
    saves::Store store_;
    game::Settings settings_;
    game::Settings
        shared_settings_; // As they were last read or handed to the store, so that changes can be told.
    bool has_unsaved_settings_ = false;
    game::BagHistory bag_history_;
    FileWatch shared_folders_;
    std::optional<double> save_settings_in_s_; // A slider changes them in every frame.
    std::optional<scene::QualityLevel> quality_;
    scene::SceneBuilder scene_builder_;
    std::optional<scene::Camera> last_camera_; // Which a click was aimed through.
    Loader loader_;
    game::Game game_;
    game::Loop loop_;
    lab::LabController lab_;
    match::MatchManager matches_;
    editor::Editor editor_;
    std::optional<game::Preview> preview_;
    std::vector<game::Event> events_;
    std::vector<match::Ruling> rulings_;
    FolderListing folder_;
    WorldSource before_lessons_{"valley", {}};
    bool has_listed_throws_ = false;
    JobQueue saving_settings_;
};

} // namespace updraft::session
