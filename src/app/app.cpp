#include "app/app.hpp"

#include "app/keymap.hpp"
#include "formats/file_io.hpp"
#include "formats/names.hpp"
#include "formats/world_file.hpp"
#include "sound/soundscape.hpp"

#include <fmt/core.h>

#include <utility>
#include <variant>

namespace updraft::app {
namespace {

// The other files of an imported folder are parts of its world.
std::vector<std::string> files_to_open(const std::vector<std::string>& files) {
    for (const std::string& file : files)
        if (std::filesystem::path(file).filename() == imported_world_name) return {file};
    return files;
}

} // namespace

App::App(session::Session& session, Window& window, const AppOptions& options, JobSystem& jobs)
    : session_(session), window_(window), renderer_(window.gl_loader()), gui_(window),
      input_(window, gui_, overlay_.focus(), session.settings()), log_(options.log || options.logs_widgets),
      logs_widgets_(options.logs_widgets), adapts_quality_(options.adapts_quality),
      governor_(scene::quality_for_renderer(renderer_.device()), window.display_scale().content),
      screenshots_(jobs) {
    renderer_.prepare(scene::quality_of(quality()));
}

void App::start_sound() {
    if (!speakers_) speakers_.emplace();
}

void App::release_graphics() {
    renderer_.release();
    gui_.release_graphics();
}

void App::finish() {
    session_.finish();
    screenshots_.wait();
    report();
}

bool App::update(double frame_s) {
    // These come first, since a key that is to be rebound may be the next event.
    follow_requests();
    Intents intents = input_.poll(session_.snapshot(), overlay_.layout().touch, frame_s);
    for (session::Command& command : intents.commands) session_.send(std::move(command));
    for (const FilesEvent& event : intents.files)
        for (const std::string& file : files_to_open(event.files)) open(file, event.picked_for);
    for (const screens::WindowAction action : intents.window_actions) act_on(action);
    session_.update(frame_s);
    follow_requests();
    adapt_quality(frame_s);
    report();
    return !wants_quit_;
}

void App::follow_requests() {
    const screens::WindowRequests requests = session_.take_requests();
    if (requests.rebind) {
        input_.listen_for(*requests.rebind);
        own_messages_.notice("Press a key for it, or Esc to keep the old one");
    }
    if (requests.action) act_on(*requests.action);
    if (requests.pick) window_.pick_files(*requests.pick);
    if (requests.copy) window_.copy(requests.copy->text, requests.copy->words);
}

void App::adapt_quality(double frame_s) {
    if (is_adapting() && governor_.note_frame(frame_s))
        log_.write_message("quality", fmt::format("{} at {:.0f}%", name_of(quality(), scene::quality_names),
                                                  100 * governor_.resolution_share()));
}

void App::open(const std::string& file, std::optional<screens::FileUse> use) {
    if (use ? use == screens::FileUse::ClothPicture : overlay_.takes_pictures() && is_picture(file))
        session_.send(session::OpenPicture{file});
    else
        session_.send(session::OpenFile{file});
}

void App::act_on(screens::WindowAction action) {
    switch (action) {
    case screens::WindowAction::Screenshot:
        wants_screenshot_ = true;
        break;
    case screens::WindowAction::Quit:
        wants_quit_ = true;
        break;
    case screens::WindowAction::Fullscreen:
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

scene::Scene App::build_scene(scene::QualityLevel level, double frame_s,
                              const std::optional<scene::Viewpoint>& viewpoint) {
    scene::Snapshot now = session_.snapshot();
    now.clear = overlay_.layout().clear;
    if (viewpoint) now.look_from(*viewpoint);
    const glm::ivec2 scene_px = glm::dvec2(size_px()) * (is_adapting() ? governor_.resolution_share() : 1);
    return session_.build_scene(now, scene_px, scene::quality_of(level), frame_s);
}

void App::draw(double frame_s) {
    scene::Scene scene = build_scene(quality(), frame_s);
    gui_.prepare_graphics();
    gui_.begin_frame();
    const screens::KeyLabels keys =
        key_labels(input_.keys(), [this](int key) { return window_.key_name(key); });
    const screens::Screen screen =
        session_.screen({window_.host(), ui::display(), keys,
                         input_.uses_gamepad() ? std::optional(Gamepad::labels()) : std::nullopt,
                         input_.rebinding(), quality()});
    overlay_.draw(
        screen, scene, [this](const auto& picture) { return renderer_.texture_of(picture); },
        input_.fingers(), frame_s);
    announce(screen.spoken, last_result_);
    announce(overlay_.focus().name(), last_control_);
    scene.covered = overlay_.layout().covered;
    renderer_.draw(scene, size_px());
    Gui::end_frame();
    if (std::exchange(wants_screenshot_, false)) save_screenshot();

    play_sound(scene.camera, frame_s);

    if (logs_widgets_) log_.write_widgets(overlay_.focus().widgets());
    if (std::exchange(was_typing_, Gui::is_typing()) != Gui::is_typing())
        log_.write_message("focus", Gui::is_typing() ? "field" : "game");

    if (render::Renderer::take_error_count() > 0 && !std::exchange(has_reported_gl_error_, true))
        fmt::print(stderr, "updraft: OpenGL reported an error on {}; the picture may be wrong\n", device());
}

void App::announce(const std::string& words, std::string& last) {
    if (std::exchange(last, words) != words && !words.empty()) window_.announce(words, false);
}

void App::play_sound(const scene::Camera& camera, double frame_s) {
    if (!speakers_) return;
    speakers_->reconnect(frame_s);
    speakers_->listen(camera.eye_m(), camera.heading_deg(), session_.settings().volume);
    sound::play_ambience(session_.game().sandbox(), camera.eye_m(), *speakers_);
}

void App::report() {
    for (const session::Event& event : session_.take_events()) {
        log_.write(event);
        if (const auto* noise = std::get_if<game::Noise>(&event); noise && speakers_)
            sound::play_noise(*noise, *speakers_);
    }
    for (game::Message& message : session_.take_messages()) own_messages_.add(std::move(message));
    own_messages_.deliver(screenshots_);
    for (const game::Message& message : own_messages_.take()) {
        overlay_.show_message(message.text, message.is_error);
        window_.announce(message.text, message.is_error);
        log_.write_message(message.is_error ? "error" : "notice", message.text);
        if (message.is_error && first_error_.empty()) first_error_ = message.text;
    }
}

} // namespace updraft::app
