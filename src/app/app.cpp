#include "app/app.hpp"

#include "app/keymap.hpp"
#include "formats/file_io.hpp"
#include "formats/names.hpp"
#include "formats/world_file.hpp"
#include "sound/soundscape.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace updraft::app {
namespace {

// Letting a key go does not, so that none can stick.
bool starts_play(const session::Command& command) {
    if (const auto* for_game = std::get_if<game::Command>(&command)) {
        if (const auto* press = std::get_if<game::Press>(for_game)) return *press != game::Press::NextCamera;
        const auto* hold = std::get_if<game::Hold>(for_game);
        return hold == nullptr || hold->down;
    }
    return std::holds_alternative<session::Shortcut>(command) ||
           std::holds_alternative<session::SelectNumber>(command) ||
           std::holds_alternative<session::ClickGround>(command);
}

// The other files of an imported folder are parts of its world.
std::vector<std::string> files_to_open(const std::vector<std::string>& files) {
    for (const std::string& file : files)
        if (std::filesystem::path(file).filename() == imported_world_name) return {file};
    return files;
}

} // namespace

App::App(session::Session& session, Window& window, const AppOptions& options, JobSystem& jobs)
    : session_(session), window_(window), renderer_(window.gl_loader()), gui_(window, options.logs_widgets),
      input_(window, gui_, session.settings()), log_(options.log || options.logs_widgets),
      adapts_quality_(options.adapts_quality), governor_(scene::quality_for_renderer(renderer_.device())),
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
    follow_overlay();
    Intents intents = input_.poll(session_.game(), overlay_status_.touch, frame_s);
    if (overlay_.hides_play()) std::erase_if(intents.commands, starts_play);
    for (session::Command& command : intents.commands)
        if (const auto* for_game = std::get_if<game::Command>(&command);
            for_game == nullptr || !overlay_.steer_view(*for_game))
            session_.send(std::move(command));
    for (const FilesEvent& event : intents.files)
        for (const std::string& file : files_to_open(event.files)) open(file, event.picked_for);
    for (const ui::WindowAction action : intents.window_actions) act_on(action);
    session_.update(frame_s);
    esc_asks_for_s_ =
        session_.matches().turns() != nullptr || session_.editor().is_open() ? 30 : esc_asks_for_s_ - frame_s;
    // After the update, since what Esc does depends on the keys before it.
    for (int press = 0; press < intents.escapes; ++press) escape();
    adapt_quality(frame_s);
    report();
    return !wants_quit_;
}

// Esc closes the one thing that is uppermost. In the sandbox, with nothing to close, it quits; but just after
// a match or the editor, in which it meant something else, it asks first.
void App::escape() {
    if (Gui::close_popup() || overlay_.close_dialog()) return;
    const bool is_in_match = session_.matches().turns() != nullptr;
    if (session_.lab().advisor.finding())
        session_.send(lab::StopSearch());
    else if (session_.lab().replay &&
             (is_in_match || session_.editor().is_open() || !window_.host().can_quit))
        session_.send(lab::OnReplay{lab::OnReplay::Verb::Close});
    else if (is_in_match)
        session_.send(session::Shortcut::Menu);
    else if (session_.editor().is_open())
        session_.send(editor::Action::Close);
    else if (std::exchange(esc_asks_for_s_, 0) > 0 && window_.host().can_quit)
        own_messages_.notice("Press Esc again to quit");
    else
        wants_quit_ = true;
}

void App::follow_overlay() {
    if (const std::optional<ui::Action> action = std::exchange(overlay_status_.rebind, std::nullopt)) {
        input_.listen_for(*action);
        session_.send(game::Message{"Press a key for it, or Esc to keep the old one", false});
    }
    if (const auto action = std::exchange(overlay_status_.action, std::nullopt)) act_on(*action);
    if (const auto use = std::exchange(overlay_status_.pick, std::nullopt)) window_.pick_files(*use);
    if (const auto copy = std::exchange(overlay_status_.copy, std::nullopt))
        window_.copy(copy->text, copy->words);
}

void App::adapt_quality(double frame_s) {
    if (adapts_quality_ && !session_.quality() && governor_.note_frame(frame_s))
        log_.write_message("quality", name_of(quality(), scene::quality_names));
}

void App::open(const std::string& file, std::optional<ui::FileUse> use) {
    if (use ? use == ui::FileUse::ClothPicture : overlay_status_.takes_pictures && is_picture(file))
        session_.send(session::OpenPicture{file});
    else
        session_.send(session::OpenFile{file});
}

void App::act_on(ui::WindowAction action) {
    switch (action) {
    case ui::WindowAction::Screenshot:
        wants_screenshot_ = true;
        break;
    case ui::WindowAction::CopyLink:
        overlay_.copy_link();
        break;
    case ui::WindowAction::Map:
        overlay_.toggle_map();
        break;
    case ui::WindowAction::Quit:
        wants_quit_ = true;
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
    scene::Scene scene = session_.build_scene(size_px(), scene::quality_of(quality()), frame_s, framing());
    const game::Settings& settings = session_.settings();
    overlay_status_ = {};
    gui_.begin_frame();
    const ui::KeyLabels keys = key_labels(input_.keys(), [this](int key) { return window_.key_name(key); });
    overlay_.draw({session_.game(),
                   session_.preview(),
                   session_.lab(),
                   session_.matches(),
                   session_.editor(),
                   settings,
                   session_.bag_history(),
                   keys,
                   input_.rebinding(),
                   quality(),
                   session_.quality().has_value(),
                   scene.camera,
                   [this](session::Command command) { session_.send(std::move(command)); },
                   overlay_status_,
                   session_.progress(),
                   window_.host(),
                   input_.touch_stick(),
                   session_.folder(),
                   scene.landscape,
                   [this](const auto& picture) { return renderer_.texture_of(picture); }},
                  scene.labels, frame_s);
    scene.covered = overlay_status_.covered;
    renderer_.draw(scene);
    Gui::end_frame();
    if (std::exchange(wants_screenshot_, false)) save_screenshot();

    play_sound(scene.camera, frame_s);

    log_.write_widgets(gui_.widgets());
    if (std::exchange(was_typing_, Gui::is_typing()) != Gui::is_typing())
        log_.write_message("focus", Gui::is_typing() ? "field" : "game");

    if (render::Renderer::take_error_count() > 0 && !std::exchange(has_reported_gl_error_, true))
        fmt::print(stderr, "updraft: OpenGL reported an error on {}; the picture may be wrong\n", device());
}

void App::draw_bare(double frame_s, const std::optional<scene::Viewpoint>& viewpoint) {
    renderer_.draw(
        session_.build_scene(size_px(), scene::quality_of(quality()), frame_s, {.fixed = viewpoint}));
}

void App::play_sound(const scene::Camera& camera, double frame_s) {
    if (!speakers_) return;
    speakers_->reconnect(frame_s);
    speakers_->listen(camera.eye_m(), camera.heading_deg(), session_.settings().volume);
    sound::play_ambience(session_.game().sandbox(), camera.eye_m(), *speakers_);
}

void App::report() {
    for (const game::Event& event : session_.take_events()) {
        log_.write(event);
        if (const auto* noise = std::get_if<game::Noise>(&event); noise && speakers_)
            sound::play_noise(*noise, *speakers_);
    }
    for (const match::Ruling& ruling : session_.take_rulings()) log_.write(ruling);
    for (game::Message& message : session_.take_messages()) own_messages_.add(std::move(message));
    own_messages_.deliver(screenshots_);
    for (const game::Message& message : own_messages_.take()) {
        overlay_.show_message(message.text, message.is_error);
        log_.write_message(message.is_error ? "error" : "notice", message.text);
        if (message.is_error && first_error_.empty()) first_error_ = message.text;
    }
}

} // namespace updraft::app
