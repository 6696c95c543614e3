#include "app/app.hpp"

#include "app/keymap.hpp"
#include "formats/file_io.hpp"
#include "sound/soundscape.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace updraft::app {

App::App(const session::Start& start, const AppOptions& options, JobSystem& jobs)
    : session_(start, jobs), window_(options.window), renderer_(Window::find_gl_function),
      gui_(window_, options.logs_widgets), input_(window_, gui_, session_.settings()),
      log_(options.log || options.logs_widgets),
      device_quality_(scene::quality_for_renderer(renderer_.device())), screenshots_(jobs) {
    renderer_.prepare(scene::quality_of(quality()));
}

void App::play() {
    // The first frame compiles the shaders, so the clock and the log start after it.
    draw(0);
    show();
    for (double last_s = glfwGetTime();;) {
        const double now_s = glfwGetTime();
        const double frame_s = std::min(now_s - std::exchange(last_s, now_s), game::Loop::longest_frame_s);
        if (!update(frame_s)) break;
        if (size_px().x == 0 || size_px().y == 0) {
            glfwWaitEventsTimeout(0.05);
            continue;
        }
        draw(frame_s);
        show();
    }
    session_.finish();
    screenshots_.wait();
    report();
}

bool App::update(double frame_s) {
    if (const std::optional<ui::Action> action = std::exchange(overlay_status_.rebind, std::nullopt)) {
        input_.listen_for(*action);
        session_.send(game::Message{"Press a key for it, or Esc to keep the old one", false});
    }
    Intents intents = input_.poll(session_.game().phase(), frame_s);
    for (session::Command& command : intents.commands) session_.send(std::move(command));
    for (const std::string& file : intents.dropped_files) open(file);
    for (const ui::WindowAction action : intents.window_actions) act_on(action);
    session_.update(frame_s);
    report();
    return !intents.quit;
}

void App::open(const std::string& file) {
    if (overlay_status_.takes_pictures && is_picture(file))
        session_.send(session::OpenPicture{file});
    else
        session_.send(session::OpenFile{file});
}

void App::act_on(ui::WindowAction action) {
    switch (action) {
    case ui::WindowAction::Screenshot:
        wants_screenshot_ = true;
        break;
    case ui::WindowAction::Panel:
        overlay_.toggle_panel();
        break;
    case ui::WindowAction::Fullscreen:
        window_.toggle_fullscreen();
        break;
    }
}

void App::save_screenshot() {
    screenshots_.post(
        [picture = render::Renderer::read_frame(size_px())] {
            return write_export("screenshot", ".png", png_bytes(picture));
        },
        [this](const std::filesystem::path& file) { own_messages_.notice("Wrote " + file.string()); });
}

void App::draw(double frame_s) {
    scene::Scene scene = session_.build_scene(size_px(), scene::quality_of(quality()), frame_s);
    const game::Settings& settings = session_.settings();
    overlay_status_ = {};
    gui_.begin_frame();
    overlay_.draw({session_.game(), session_.preview(), session_.lab(), session_.matches(), settings,
                   key_labels(settings.keys), input_.rebinding(), quality(), scene.camera.heading_deg(),
                   [this](session::Command command) { session_.send(std::move(command)); }, overlay_status_,
                   session_.progress()},
                  scene.labels, frame_s);
    scene.covered = overlay_status_.covered;
    renderer_.draw(scene);
    Gui::end_frame();
    if (std::exchange(wants_screenshot_, false)) save_screenshot();

    speakers_.reconnect(frame_s);
    speakers_.listen(scene.camera.eye_m(), scene.camera.heading_deg(), settings.volume);
    sound::play_ambience(session_.game().sandbox(), scene.camera.eye_m(), speakers_);

    log_.write_widgets(gui_.widgets());
    if (std::exchange(was_typing_, Gui::is_typing()) != Gui::is_typing())
        log_.write_message("focus", Gui::is_typing() ? "field" : "game");

    if (render::Renderer::take_error_count() > 0 && !std::exchange(has_reported_gl_error_, true))
        fmt::print(stderr, "updraft: OpenGL reported an error on {}; the picture may be wrong\n", device());
}

void App::show() { window_.show(); }

void App::report() {
    for (const game::Event& event : session_.take_events()) {
        log_.write(event);
        if (const auto* noise = std::get_if<game::Noise>(&event)) sound::play_noise(*noise, speakers_);
    }
    if (const match::TurnController* turns = session_.matches().turns()) log_.write_rulings(turns->match());
    for (game::Message& message : session_.take_messages()) own_messages_.add(std::move(message));
    own_messages_.deliver(screenshots_);
    for (const game::Message& message : own_messages_.take()) {
        overlay_.show_message(message.text, message.is_error);
        log_.write_message(message.is_error ? "error" : "notice", message.text);
        if (message.is_error && first_error_.empty()) first_error_ = message.text;
    }
}

} // namespace updraft::app
