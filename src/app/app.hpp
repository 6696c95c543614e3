// One trip of the data: input, commands, ticks, scene, pixels.
#pragma once

#include "app/event_log.hpp"
#include "app/input.hpp"
#include "render/renderer.hpp"
#include "session/session.hpp"
#include "sound/speakers.hpp"
#include "ui/overlay.hpp"

#include <optional>
#include <string>

namespace updraft::app {

struct AppOptions {
    WindowOptions window;
    bool log = false;
    bool logs_widgets = false;
};

class App {
public:
    App(const session::Start& start, const AppOptions& options, JobSystem& jobs);

    // Plays in real time until the player quits.
    void play();

    // Returns false once the player has quit.
    bool update(double frame_s);
    // Changes nothing in the game. What the overlay asks for waits in the queue for the next update.
    void draw(double frame_s);
    void show();
    // As if it were dropped on the window.
    void open(const std::string& file);

    session::Session& session() { return session_; }
    glm::ivec2 size_px() const { return window_.size_px(); }
    scene::QualityLevel quality() const { return session_.quality().value_or(device_quality_); }
    const std::string& device() const { return renderer_.device(); }

    // That the player was shown. Empty if there was none.
    const std::string& first_error() const { return first_error_; }

private:
    void act_on(ui::WindowAction action);
    void save_screenshot();
    void report();

    // Files are read before the window opens, so that bad input never flashes one.
    session::Session session_;
    Window window_;
    render::Renderer renderer_;
    Gui gui_;
    Input input_;
    ui::Overlay overlay_;
    sound::Speakers speakers_;
    EventLog log_;
    scene::QualityLevel device_quality_;
    ui::OverlayStatus overlay_status_;
    bool wants_screenshot_ = false;
    bool was_typing_ = false;
    bool has_reported_gl_error_ = false;
    game::Messages own_messages_;
    std::string first_error_;
    JobQueue screenshots_;
};

} // namespace updraft::app
