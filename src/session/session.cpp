// The queue of commands, and the order of an update.
#include "session/session.hpp"

#include "core/new_id.hpp"
#include "session/permissions.hpp"

#include <algorithm>
#include <utility>

namespace updraft::session {
namespace {

std::optional<scene::QualityLevel> quality_in(const game::Settings& settings) {
    const auto chosen = std::ranges::find(scene::quality_names, settings.quality);
    if (chosen == scene::quality_names.end()) return std::nullopt;
    return static_cast<scene::QualityLevel>(chosen - scene::quality_names.begin());
}

} // namespace

Session::Session(const Start& start, JobSystem& jobs)
    : store_(start.store), settings_(store_.load_settings()),
      quality_(start.quality ? start.quality : quality_in(settings_)), scene_builder_(jobs),
      loader_(scene_builder_, editor::CourseFolder(store_.course_folder()), messages_, jobs),
      game_(loader_.prepare(start.world), start.air, loader_.fill_bag(start.body), jobs),
      lab_(game_, sender(Sender::Lab), store_, settings_, messages_, jobs),
      matches_(game_, sender(Sender::Match), store_, settings_, messages_, jobs, start.match_seed),
      editor_(store_.course_folder(), messages_, jobs), saving_settings_(jobs) {
    send(game::SelectBody{start.body.id});
    if (settings_.left_handed) send(game::SetHand{true});
    settings_.controls_for_run = start.controls;
    settings_.bag_for_run = start.bag;
    for (BagDisc& disc : settings_.bag_for_run) disc.id = new_id();
    load_own_discs();
    shared_settings_ = settings_;
    for (const std::filesystem::path& folder : store_.shared_folders())
        shared_folders_.watch(folder.string(), folder);
    keep_layout();
    offer_match_from_before();
    if (!start.world->def().notes.empty()) announce_world();
    drain_queue();
    if (start.mode != nullptr) handle(match::StartMatch{start.mode});
    drain_queue();
}

game::Send Session::sender(Sender who) {
    return [this, who](game::Command command) { queue_.push_back({std::move(command), who}); };
}

// Commands that a command sends run next, before those that were waiting behind it.
void Session::drain_queue() {
    while (!queue_.empty()) {
        std::list<Queued> waiting = std::exchange(queue_, {});
        run(waiting.front());
        waiting.pop_front();
        queue_.splice(queue_.end(), waiting);
    }
}

void Session::run(const Queued& queued) {
    const Permission permission = permission_for(queued.command, queued.sender, game_, lab_,
                                                 {editor_.is_open() && !lab().replay, is_rebuilding()});
    switch (permission.verdict) {
    case Permission::Verdict::Granted:
        break;
    case Permission::Verdict::Ignored:
        return;
    case Permission::Verdict::Refused:
        messages_.add(permission.reason);
        return;
    case Permission::Verdict::Postponed:
        postponed_.push_back(queued);
        return;
    }
    const auto* for_game = std::get_if<game::Command>(&queued.command);
    const bool is_players = for_game != nullptr && queued.sender == Sender::Player;
    if (is_players) {
        if (lab_.offer(*for_game)) return;
        // A replay that has just closed gives the camera back first.
        drain_queue();
        if (matches_.offer(*for_game)) return;
    }
    messages_.attempt([&] { std::visit([this](const auto& each) { this->handle(each); }, queued.command); });
    collect_events();
    // A press can end a turn, and another disc needs its own throw, before the next command of the same
    // frame.
    if (is_players && (std::holds_alternative<game::Press>(*for_game) ||
                       std::holds_alternative<game::SelectBody>(*for_game)))
        update_match(0);
}

// A replay pauses the match.
void Session::update_match(double frame_s) {
    if (!lab().replay) matches_.update(frame_s);
}

void Session::update(double frame_s) {
    queue_.splice(queue_.begin(), postponed_);
    for (std::string& id : loader_.saved_bodies(frame_s)) send(ReloadBody{std::move(id)});
    follow_other_windows(frame_s);
    drain_queue();
    take_file_results();
    follow_editor();

    if (!matches_.is_paused()) loop_.advance(game_, frame_s);
    collect_events();

    messages_.attempt([&] { lab_.update(frame_s); });
    update_match(frame_s);
    drain_queue();

    preview_.reset();
    if (game_.is_aiming() && !lab().replay) preview_ = game::preview_of(game_);

    if (save_settings_in_s_ && (*save_settings_in_s_ -= frame_s) < 0) save_settings();
}

// Every file is replaced by a rename, which changes its folder's time.
void Session::follow_other_windows(double frame_s) {
    if (shared_folders_.poll(frame_s).empty()) return;
    take_settings_from([&store = store_] { return store.load_settings(); });
    matches_.refresh_records();
    editor_.list_courses();
}

std::array<JobQueue*, 6> Session::file_queues() {
    return {&loader_.reading(), &lab_.archive().reading(), &lab_.archive().writing(),
            &matches_.saving(), &saving_settings_,         &editor_.files()};
}

void Session::take_file_results() {
    // Not in the constructor, where it would compete with the first frame.
    if (!std::exchange(has_listed_throws_, true)) lab_.archive().start_loading();
    for (JobQueue* queue : file_queues()) {
        messages_.deliver(*queue);
        drain_queue();
    }
}

void Session::wait_for_files() {
    drain_queue();
    take_file_results();
    while (std::ranges::any_of(file_queues(), &JobQueue::is_busy)) {
        for (JobQueue* queue : file_queues()) queue->wait();
        take_file_results();
    }
}

void Session::finish() {
    drain_queue();
    land_throws();
    if (save_settings_in_s_ || has_unsaved_settings_) save_settings();
    matches_.save_unsaved();
    editor_.leave_world();
    for (JobQueue* queue :
         {&editor_.files(), &lab_.archive().writing(), &matches_.saving(), &saving_settings_})
        while (queue->is_busy()) {
            queue->wait();
            messages_.deliver(*queue);
        }
}

void Session::land_throws() {
    game_.finish_throws();
    collect_events();
}

void Session::collect_events() {
    for (game::Event& event : game_.take_events()) {
        if (std::holds_alternative<game::Released>(event)) matches_.note_release();
        if (const auto* ended = std::get_if<game::ThrowEnded>(&event)) {
            lab_.note(*ended);
            if (const std::optional<match::Ruling> ruling = matches_.note(*ended))
                rulings_.push_back(*ruling);
        }
        events_.push_back(std::move(event));
    }
}

std::vector<game::Message> Session::take_messages() {
    for (std::string& fault : store_.take_faults()) messages_.error(std::move(fault));
    return messages_.take();
}

scene::Scene Session::build_scene(const glm::ivec2& size_px, const scene::Quality& quality, double frame_s,
                                  const scene::Framing& framing) {
    scene::Scene scene = scene_builder_.build({game_, loop_.blend(), preview_, &lab(), settings_.units,
                                               settings_.field_deg, matches_.turns(), framing},
                                              size_px, quality, frame_s);
    last_camera_ = scene.camera;
    return scene;
}

} // namespace updraft::session
