#include "app/app.hpp"

#include "app/keymap.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace updraft::app {

App::App(const Start& start, const AppOptions& options)
    : session_(start), window_(options.window), renderer_(Window::find_gl_function), gui_(window_),
      input_(window_, gui_), log_(options.log),
      quality_(options.quality.value_or(scene::quality_for_renderer(renderer_.device()))) {}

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
    session_.game().finish_throws();
    log_events();
}

bool App::update(double frame_s) {
    Intents intents = input_.poll();
    for (game::Command& command : intents.commands) session_.send(std::move(command));
    for (const std::string& file : intents.dropped_files) {
        if (takes_pictures_ && is_picture(file))
            session_.open_picture(file);
        else
            session_.open(file);
    }
    if (intents.toggle_panel) overlay_.toggle_panel();
    if (intents.toggle_fullscreen) window_.toggle_fullscreen();

    session_.advance(frame_s);
    for (const Message& message : session_.take_messages()) tell(message);
    log_events();
    return !intents.quit;
}

void App::draw(double frame_s) {
    scene::Scene scene = session_.build_scene(size_px(), scene::quality_of(quality_), frame_s);

    ui::Requests requests;
    gui_.begin_frame();
    overlay_.draw(
        {session_.game(), session_.preview(), key_labels(), quality_, scene.camera.heading_deg(), requests},
        scene.labels, frame_s);
    scene.covered = requests.covered;
    renderer_.draw(scene);
    Gui::end_frame();
    for (game::Command& command : requests.commands) session_.send(std::move(command));
    if (requests.open) session_.open(*requests.open);
    if (requests.picture) session_.open_picture(*requests.picture);
    takes_pictures_ = requests.takes_pictures;
    if (requests.error) tell({*requests.error, true});
    quality_ = requests.quality.value_or(quality_);
    if (std::exchange(was_typing_, Gui::is_typing()) != Gui::is_typing())
        log_.write_message("focus", Gui::is_typing() ? "field" : "game");

    if (render::Renderer::take_error_count() > 0 && !std::exchange(has_reported_gl_error_, true))
        fmt::print(stderr, "updraft: OpenGL reported an error on {}; the picture may be wrong\n", device());
}

void App::show() { glfwSwapBuffers(window_.handle()); }

void App::tell(const Message& message) {
    overlay_.show_message(message.text, message.is_error);
    log_.write_message(message.is_error ? "error" : "notice", message.text);
}

void App::log_events() {
    for (const game::Event& event : session_.game().take_events()) log_.write(event);
}

} // namespace updraft::app
