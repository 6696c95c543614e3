// What the session does for each command, once it is permitted.
#include "formats/names.hpp"
#include "scene/pick.hpp"
#include "session/file_kind.hpp"
#include "session/session.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>

namespace updraft::session {

void Session::handle(const lab::Command& command) {
    const auto* on_throw = std::get_if<lab::OnThrow>(&command);
    if (const lab::KeptThrow* kept = on_throw ? lab_.throw_from_other_world(*on_throw) : nullptr) {
        const bool opened = messages_.attempt([&] { open_world(kept->world, kept->world_options); });
        // A saved throw holds its path, so it can be watched even if its world has gone.
        if (!opened && on_throw->flies_it_again()) return;
    }
    lab_.apply(command);
}

void Session::handle(const match::Command& command) {
    lab_.close_replay();
    land_throws();
    matches_.apply(command);
}

void Session::handle(Shortcut shortcut) {
    switch (shortcut) {
    case Shortcut::Play:
        if (const auto start = match::match_at(game_.world().def().course, game_.player().place_m);
            start && game_.phase() == game::Phase::Walk)
            send(*start);
        break;
    case Shortcut::Pause:
        pause();
        break;
    case Shortcut::StepBack:
    case Shortcut::StepOn:
        if (!lab().replay) pause();
        send(lab::OnReplay{lab::OnReplay::Verb::Step, shortcut == Shortcut::StepOn ? 1.0 : -1.0});
        break;
    case Shortcut::Keep:
        if (!lab().replay && game_.phase() == game::Phase::Flight) land_throws();
        send(
            lab::OnThrow{lab::OnThrow::Verb::Save, lab().replay ? lab().replay->id : lab::OnThrow::selected});
        break;
    }
}

void Session::pause() {
    using Verb = lab::OnReplay::Verb;
    if (lab().replay) {
        send(lab::OnReplay{Verb::Toggle});
        return;
    }
    send(lab::OnThrow{lab::OnThrow::Verb::Replay});
    if (game_.phase() != game::Phase::Flight) return;
    const Flight& flight = game_.sandbox().throws().back().flight;
    if (flight.ended()) return;
    send(lab::OnReplay{Verb::Seek, flight.time_s()});
    land_throws();
}

void Session::handle(const ClickGround& click) {
    if (!last_camera_ || lab().replay || game_.phase() == game::Phase::Flight) return;
    if (const auto place_m = scene::pick_ground(*last_camera_, game_.world(), click.screen))
        send(lab::FindThrow{place_m, settings_.skill, settings_.forgives});
}

void Session::handle(const OpenFile& command) {
    const std::string& file = command.name_or_file;
    switch (kind_of(file)) {
    case FileKind::Body:
        send(OpenBody{file});
        return;
    case FileKind::Sheet:
        send(lab::ImportSheet{file});
        return;
    case FileKind::World:
        open_world(file, {});
        break;
    case FileKind::Course: {
        HeightmapOptions options = game_.world().def().options;
        options.course = file;
        open_world(game_.world().def().source, options);
        break;
    }
    }
    const glm::dvec2 size_m = game_.world().terrain().size_m();
    messages_.notice(fmt::format("Opened {}: {} × {}", game_.world().def().name,
                                 length_text(size_m.x, settings_.units, 0),
                                 length_text(size_m.y, settings_.units, 0)));
}

// A match belongs to its world, so it is left, and can be resumed when that world is back. The game changes
// at once, since the caller goes on in the new world.
void Session::open_world(const std::string& name_or_file, const HeightmapOptions& options) {
    const std::shared_ptr<const World> world = loader_.prepare(load_world(name_or_file, options, jobs_));
    send(match::LeaveMatch());
    send(game::EnterWorld{world});
    drain_queue();
}

void Session::handle(const OpenBody& command) {
    send(loader_.open_body(command.file));
    send(game::SelectBody{command.file});
}

// Straight to the game, since a save in an editor should not close a replay as the player's commands do.
void Session::handle(const ReloadBody& command) { game_.apply(loader_.reload_body(command.id)); }

void Session::handle(const OpenPicture& command) {
    const game::ClothSystem& cloths = game_.sandbox().cloth_system();
    const std::optional<std::size_t> index = cloths.nearest(game_.player().place_m);
    if (!index) return;
    scene_builder_.prepare_picture(command.file);
    send(game::DressCloth{*index, cloths.cloths()[*index].cloth.def().fabric, command.file});
}

void Session::handle(const ChangeSetting& command) {
    const game::Settings before = settings_;
    command.change(settings_);
    if (settings_.left_handed != before.left_handed) send(game::SetHand{settings_.left_handed});
    if (settings_ != before) save_settings_in_s_ = 0.5;
}

void Session::handle(scene::QualityLevel level) {
    quality_ = level;
    send(ChangeSetting(&game::Settings::quality, name_of(level, scene::quality_names)));
}

} // namespace updraft::session
