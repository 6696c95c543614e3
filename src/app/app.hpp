// One trip of the data: input, commands, ticks, scene, pixels.
#pragma once

#include "app/event_log.hpp"
#include "app/input.hpp"
#include "app/session.hpp"
#include "render/renderer.hpp"
#include "sound/speakers.hpp"
#include "ui/overlay.hpp"

#include <optional>
#include <string>

namespace updraft::app {

struct AppOptions {
    WindowOptions window;
    std::optional<scene::QualityLevel> quality; // Without one, it suits the graphics device.
    bool log = false;
};

class App {
public:
    App(const Start& start, const AppOptions& options, JobSystem& jobs);

    // Plays in real time until the player quits.
    void play();

    // Returns false once the player has quit.
    bool update(double frame_s);
    void draw(double frame_s);
    void show();
    // As if it were dropped on the window.
    void open(const std::string& file);

    Session& session() { return session_; }
    glm::ivec2 size_px() const { return window_.size_px(); }
    scene::QualityLevel quality() const { return quality_; }
    const std::string& device() const { return renderer_.device(); }

private:
    void act_on(ui::Shortcut shortcut);

    void answer(const ui::Requests& requests);
    void report();

    // Files are read before the window opens, so that bad input never flashes one.
    Session session_;
    Window window_;
    render::Renderer renderer_;
    Gui gui_;
    Input input_;
    ui::Overlay overlay_;
    sound::Speakers speakers_;
    EventLog log_;
    scene::QualityLevel quality_;
    scene::Camera camera_; // Of the last frame, which is the one that a click was aimed at.
    std::optional<glm::dvec2> click_;
    bool wants_screenshot_ = false;
    bool takes_pictures_ = false;
    bool was_typing_ = false;
    bool has_reported_gl_error_ = false;
};

} // namespace updraft::app
