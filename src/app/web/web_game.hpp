// The game in a page. It loads in a job, so that the page can show progress meanwhile.
#pragma once

#include "app/app.hpp"
#include "app/web/page_window.hpp"
#include "options/arguments.hpp"

#include <future>
#include <memory>
#include <optional>

namespace updraft::app {

class WebGame {
public:
    WebGame(const Arguments& flags, JobSystem& jobs);

    // Until the game has loaded, a frame only looks whether it has.
    void frame(double frame_s);
    // Returns null until the game has loaded.
    App* app() { return app_ ? &*app_ : nullptr; }
    // Opens the link in the page's address, and takes it out of the address. The game must have loaded.
    void open_link();

private:
    void remember_ghost_game();

    AppOptions options_;
    JobSystem& jobs_;
    PageWindow window_;
    std::future<std::unique_ptr<session::Session>> loading_;
    std::unique_ptr<session::Session> session_;
    std::optional<App> app_;
    std::string ghost_game_id_; // A reload would go on with the match of this id.
};

} // namespace updraft::app
