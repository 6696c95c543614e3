// One frame of the game in a window: input goes to the session, and its snapshot and screen are drawn.
#pragma once

#include "app/event_log.hpp"
#include "app/input.hpp"
#include "app/quality_governor.hpp"
#include "render/renderer.hpp"
#include "session/session.hpp"
#include "sound/speakers.hpp"
#include "ui/overlay.hpp"

#include <optional>
#include <string>

namespace updraft::app {

struct AppOptions {
    bool log = false;
    bool logs_widgets = false;
    // The quality and the resolution follow the frame time, unless the player has chosen a quality.
    bool adapts_quality = false;
};

class App {
public:
    // The session and the window must outlive it.
    App(session::Session& session, Window& window, const AppOptions& options, JobSystem& jobs);

    // Returns false if the player has asked to quit.
    bool update(double frame_s);
    // Changes nothing in the game. What the overlay asks for waits in the queue for the next update.
    void draw(double frame_s);
    // Draws a scene with nothing over it.
    void draw_bare(const scene::Scene& scene) { renderer_.draw(scene); }
    // Saves what is waiting to be saved, and logs the last events.
    void finish();
    // Opens a file as if it were dropped on the window.
    void open(const std::string& file, std::optional<screens::FileUse> use = {});
    // There is silence until this is called, since a browser allows no sound before a key or a tap.
    void start_sound();
    // Call this when the OpenGL context is lost. Once it is back, the next frame makes everything again.
    void release_graphics();

    session::Session& session() { return session_; }
    // Returns the scene, with its subject kept clear of the overlay, or else as seen from a fixed viewpoint.
    scene::Scene build_scene(scene::QualityLevel level, double frame_s,
                             const std::optional<scene::Viewpoint>& viewpoint = {});
    const render::DrawCount& draw_count() const { return renderer_.count(); }
    glm::ivec2 size_px() const { return window_.size_px(); }
    scene::QualityLevel quality() const {
        return session_.services().preferences.quality().value_or(governor_.level());
    }
    const std::string& device() const { return renderer_.device(); }

    // Returns the first error that the player was shown, or nothing if there was none.
    const std::string& first_error() const { return first_error_; }

private:
    void act_on(screens::WindowAction action);
    void follow_requests();
    bool is_adapting() const { return adapts_quality_ && !session_.services().preferences.quality(); }
    void adapt_quality(double frame_s);
    void play_sound(const scene::Camera& camera, double frame_s);
    // Tells a screen reader of the words, unless they are the last ones of their kind.
    void announce(const std::string& words, std::string& last);
    void save_screenshot();
    void report();

    session::Session& session_;
    Window& window_;
    render::Renderer renderer_;
    Gui gui_;
    ui::Overlay overlay_;
    Input input_;
    std::optional<sound::Speakers> speakers_;
    EventLog log_;
    bool logs_widgets_;
    bool adapts_quality_;
    QualityGovernor governor_;
    bool wants_quit_ = false;
    bool wants_screenshot_ = false;
    bool was_typing_ = false;
    bool has_reported_gl_error_ = false;
    game::Messages own_messages_;
    std::string first_error_;
    std::string last_result_;
    std::string last_control_;
    JobQueue screenshots_;
};

} // namespace updraft::app
