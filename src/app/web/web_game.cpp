#include "app/web/web_game.hpp"

#include "app/start_flags.hpp"
#include "app/web/page.hpp"
#include "core/start_job.hpp"

#include <chrono>
#include <utility>

namespace updraft::app {
namespace {

std::unique_ptr<session::Session> load_session(const Arguments& flags, JobSystem& jobs) {
    call_page("showStep", {{"words", "Reading the ground"}, {"share", 0.0}});
    session::Start start = read_start(flags, jobs);
    start.store = saves::Store::usual();
    call_page("showStep", {{"words", "Baking the light"}, {"share", 0.3}});
    auto session = std::make_unique<session::Session>(start, jobs);
    session->wait_for_landscape();
    call_page("showStep", {{"words", "Drawing"}, {"share", 0.9}});
    return session;
}

// A mistake in an address gives a message in the usual game, since a player has no terminal to try again in.
std::unique_ptr<session::Session> load_any_session(const Arguments& flags, JobSystem& jobs) {
    std::unique_ptr<session::Session> session;
    game::Messages faults;
    if (faults.attempt([&] { session = load_session(flags, jobs); })) return session;
    call_page("takeLink");
    session = load_session({}, jobs);
    for (const game::Message& fault : faults.take()) session->send(game::Message{fault.text, true});
    return session;
}

} // namespace

WebGame::WebGame(const Arguments& flags, JobSystem& jobs)
    : options_(read_app_options(flags)), jobs_(jobs),
      loading_(start_job(jobs, JobSystem::Priority::Background,
                         [flags, &jobs] { return load_any_session(flags, jobs); })) {
    options_.adapts_quality = true;
}

void WebGame::frame(double frame_s) {
    const bool is_first = !app_;
    if (is_first) {
        if (loading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        session_ = loading_.get();
        app_.emplace(*session_, window_, options_, jobs_);
        ghost_game_id_ = call_page("ghostGame");
        if (!call_page("flags").contains("link") &&
            session_->matches().records().find_unfinished(ghost_game_id_))
            session_->send(match::ResumeMatch{ghost_game_id_});
        open_link();
    }
    // A page cannot quit.
    app_->update(std::min(frame_s, game::Loop::longest_frame_s));
    if (window_.size_px().x > 0 && window_.size_px().y > 0)
        app_->draw(std::min(frame_s, game::Loop::longest_frame_s));
    if (is_first) call_page("showGame");
    remember_ghost_game();
}

void WebGame::open_link() {
    if (const std::string link = call_page("takeLink"); !link.empty())
        session_->send(session::OpenLink{link});
}

// A ghost's link has left the address, so the tab itself remembers the game for a reload.
void WebGame::remember_ghost_game() {
    const match::TurnController* turns = session_->turns();
    const std::string id =
        turns != nullptr && turns->match().def().ghost ? session_->matches().match_id() : "";
    if (std::exchange(ghost_game_id_, id) != id) call_page("setGhostGame", id);
}

} // namespace updraft::app
