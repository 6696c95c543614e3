#include "app/app.hpp"

#include "app/exports.hpp"
#include "app/keymap.hpp"
#include "app/requests.hpp"
#include "scene/pick.hpp"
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

namespace {

scene::QualityLevel usual_quality(const saves::Settings& settings, std::string_view device) {
    const auto chosen = std::ranges::find(scene::quality_names, settings.quality);
    if (chosen == scene::quality_names.end()) return scene::quality_for_renderer(device);
    return static_cast<scene::QualityLevel>(chosen - scene::quality_names.begin());
}

} // namespace

App::App(const Start& start, const AppOptions& options, JobSystem& jobs)
    : session_(start, jobs), window_(options.window), renderer_(Window::find_gl_function), gui_(window_),
      input_(window_, gui_, session_.settings()), log_(options.log),
      quality_(options.quality.value_or(usual_quality(session_.settings(), renderer_.device()))) {
    renderer_.prepare(scene::quality_of(quality_));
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
    report();
}

bool App::update(double frame_s) {
    Intents intents = input_.poll(session_.game().phase(), frame_s);
    for (game::Command& command : intents.commands) session_.send(std::move(command));
    for (const std::string& file : intents.dropped_files) open(file);
    if (intents.rebound) {
        saves::Settings settings = session_.settings();
        settings.keys = rebound(settings.keys, intents.rebound->first, intents.rebound->second);
        session_.change_settings(settings);
    }
    click_ = intents.click;
    session_.advance(frame_s);
    for (const ui::Shortcut shortcut : intents.shortcuts) act_on(shortcut);
    report();
    return !intents.quit;
}

void App::open(const std::string& file) {
    if (takes_pictures_ && is_picture(file))
        session_.open_picture(file);
    else if (session_.open(file))
        overlay_.show_tab(ui::Overlay::Tab::Lab);
}

void App::act_on(ui::Shortcut shortcut) {
    using enum ui::Shortcut;
    const std::optional<game::Replay>& replay = session_.lab().replay;
    switch (shortcut) {
    case Pause:
        session_.pause();
        break;
    case StepBack:
    case StepOn:
        if (!replay) session_.pause();
        session_.ask(game::OnReplay{game::OnReplay::Verb::Step, shortcut == StepOn ? 1.0 : -1.0});
        break;
    case Keep:
        session_.keep();
        break;
    case Screenshot:
        wants_screenshot_ = true;
        break;
    case Panel:
        overlay_.toggle_panel();
        break;
    case Fullscreen:
        window_.toggle_fullscreen();
        break;
    }
}

void App::answer(const ui::Requests& requests) {
    grant(requests, session_);
    if (!requests.club_commands.empty() && session_.club().contest)
        overlay_.show_tab(ui::Overlay::Tab::Throw);
    takes_pictures_ = requests.takes_pictures;
    quality_ = requests.quality.value_or(quality_);
    if (!requests.rebind) return;
    input_.listen_for(*requests.rebind);
    session_.messages().notice("Press a key for it, or Esc to keep the old one");
}

void App::draw(double frame_s) {
    scene::Scene scene = session_.build_scene(size_px(), scene::quality_of(quality_), frame_s);
    const saves::Settings& settings = session_.settings();
    ui::Requests requests;
    gui_.begin_frame();
    overlay_.draw({session_.game(), session_.preview(), session_.lab(), session_.club(), settings,
                   key_labels(settings.keys), input_.rebinding(), quality_, scene.camera.heading_deg(),
                   requests},
                  scene.labels, frame_s);
    scene.covered = requests.covered;
    renderer_.draw(scene);
    Gui::end_frame();
    if (std::exchange(wants_screenshot_, false))
        session_.messages().attempt([&] {
            session_.messages().notice("Wrote " +
                                       export_screenshot(render::Renderer::read_frame(size_px())).string());
        });

    // Only now does the overlay know whether the click was its own.
    const std::optional<glm::dvec2> click = std::exchange(click_, std::nullopt);
    const bool is_watching = session_.lab().replay || session_.game().phase() == game::Phase::Flight;
    if (click && !Gui::is_under_mouse() && !is_watching)
        if (const auto place_m = scene::pick_ground(camera_, session_.game().world(), *click))
            session_.ask(game::FindThrow{place_m, settings.skill, settings.forgives});
    camera_ = scene.camera;
    speakers_.listen(camera_.eye_m(), camera_.heading_deg(), settings.volume);
    sound::play_ambience(session_.game().sandbox(), camera_.eye_m(), speakers_);
    answer(requests);
    if (std::exchange(was_typing_, Gui::is_typing()) != Gui::is_typing())
        log_.write_message("focus", Gui::is_typing() ? "field" : "game");

    if (render::Renderer::take_error_count() > 0 && !std::exchange(has_reported_gl_error_, true))
        fmt::print(stderr, "updraft: OpenGL reported an error on {}; the picture may be wrong\n", device());
}

void App::show() { glfwSwapBuffers(window_.handle()); }

void App::report() {
    for (const game::Event& event : session_.take_events()) {
        log_.write(event);
        if (const auto* noise = std::get_if<game::Noise>(&event)) sound::play_noise(*noise, speakers_);
    }
    if (session_.club().contest) log_.write_rulings(session_.club().contest->match());
    for (const Message& message : session_.take_messages()) {
        overlay_.show_message(message.text, message.is_error);
        log_.write_message(message.is_error ? "error" : "notice", message.text);
    }
}

} // namespace updraft::app
