// What the session does for each command, once it is permitted.
#include "core/platform.hpp"
#include "formats/course_link.hpp"
#include "formats/link_code.hpp"
#include "options/throw_link.hpp"
#include "saves/throw_file.hpp"
#include "scene/pick.hpp"
#include "session/file_kind.hpp"
#include "session/session.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>

namespace updraft::session {

void Session::handle(const lab::Command& command) {
    const auto* on_throw = std::get_if<lab::OnThrow>(&command);
    const lab::KeptThrow* kept = on_throw ? lab_.throw_from_other_world(*on_throw) : nullptr;
    if (kept == nullptr) {
        lab_.apply(command);
        return;
    }
    lab::OnThrow later = *on_throw;
    later.id = kept->id;
    HeightmapOptions options = kept->world_options;
    options.course = editor_.listed_source(options.course, kept->course_id);
    open_world(kept->world, options, [this, later, course = kept->world_options.course](bool is_open) {
        if (const std::string& now = game_.world().def().options.course; is_open && now != course) {
            lab_.archive().follow_course(course, now);
            if (now.empty())
                messages_.error("The draft of the course that this was thrown on has been discarded");
        }
        // A saved throw holds its path, so it can be watched even if its world has gone.
        if (is_open || !later.flies_it_again()) lab_.apply(later);
    });
}

void Session::handle(Shortcut shortcut) {
    if (matches_.is_paused() && shortcut != Shortcut::Menu && shortcut != Shortcut::FlyOver) return;
    switch (shortcut) {
    case Shortcut::Play:
        if (const auto start = match::match_at(game_.world().def().course, game_.player().place_m);
            start && game_.phase() == game::Phase::Walk)
            send(*start);
        break;
    case Shortcut::Menu:
        if (matches_.turns()) lab_.close_replay();
        matches_.toggle_pause();
        break;
    case Shortcut::FlyOver:
        matches_.fly_over();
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

void Session::handle(SelectNumber choice) {
    const auto index = static_cast<std::size_t>(choice.number - 1);
    const std::vector<game::BagEntry>& bag = game_.bag().entries();
    if (index < (game_.limits() ? bag.size() : numbered_bodies().size()))
        send(game::SelectBody{game_.limits() ? bag[index].id : numbered_bodies()[index]});
}

void Session::handle(const ClickGround& click) {
    if (!last_camera_ || lab().replay || game_.phase() == game::Phase::Flight) return;
    if (const auto place_m = scene::pick_ground(*last_camera_, game_.world(), click.screen))
        send(lab::FindThrow{place_m, settings_.skill, settings_.forgives});
}

void Session::handle(const ListFolder& command) {
    std::filesystem::path folder = command.folder.empty() ? folder_.folder : command.folder;
    if (folder.empty()) folder = platform::exports_folder().parent_path();
    loader_.reading().post([folder] { return list_folder(folder); },
                           [this](FolderListing listing) { folder_ = std::move(listing); });
}

void Session::handle(const OpenLink& command) {
    if (is_link(command.text, LinkKind::Lesson)) {
        open_lesson(lab::linked_lesson(command.text));
        return;
    }
    if (is_link(command.text, LinkKind::Round)) {
        play_ghost(command.text);
        return;
    }
    if (is_link(command.text, LinkKind::Course)) {
        editor_.keep(read_course_link(command.text),
                     [this](const std::string& file) { send(OpenCourse{file}); });
        return;
    }
    const auto read = [text = command.text, &store = store_] {
        ReceivedThrow received = read_link(text, store.body_folder());
        if (!received.body_text.empty())
            store.keep_body(received.setup.body->def().source, received.body_text);
        return received;
    };
    loader_.reading().post(read, [this](const ReceivedThrow& received) {
        const lab::ShowSharedThrow show{received.name, received.setup, received.pushes, received.cloths};
        const WorldDef& here = game_.world().def();
        if (here.source == received.world && here.options == received.world_options)
            send(show);
        else
            open_world(received.world, received.world_options, [this, show](bool is_open) {
                if (is_open) send(show);
            });
    });
}

void Session::handle(const OpenFile& command) {
    if (is_link(command.name_or_file)) {
        send(OpenLink{command.name_or_file});
        return;
    }
    loader_.find_kind(command.name_or_file,
                      [this, file = command.name_or_file](FileKind kind) { open(file, kind); });
}

void Session::open(const std::string& file, FileKind kind) {
    switch (kind) {
    case FileKind::Body:
        send(OpenBody{file});
        break;
    case FileKind::Sheet:
        send(lab::ImportSheet{file});
        break;
    case FileKind::Bag:
        send(ImportBag{file});
        break;
    case FileKind::SavedThrow:
        send(OpenSavedThrow{file});
        break;
    case FileKind::World:
        open_ground(file);
        break;
    case FileKind::Course:
        send(OpenCourse{file});
        break;
    }
}

// A match belongs to its world, so it is left, and can be resumed when that world is back.
void Session::open_world(const std::string& name_or_file, const HeightmapOptions& options,
                         const std::function<void(bool is_open)>& then) {
    editor_.check_kept();
    loader_.open_world(name_or_file, options, [this, then](std::optional<LoadedWorld> world) {
        if (world) {
            editor_.check_kept();
            lab_.end_lesson();
            editor_.leave_world();
            loader_.stop_revising();
            send(match::LeaveMatch());
            send(game::EnterWorld{world->sandbox});
            drain_queue();
            matches_.note_world();
            keep_layout();
            scene_builder_.use(world->landscape, std::move(world->pictures));
        }
        then(world.has_value());
    });
}

void Session::handle(const OpenSavedThrow& command) {
    loader_.reading().post([file = command.file] { return saves::read_throw_file(file); },
                           [this](lab::KeptThrow kept) {
                               messages_.notice("Opened " + kept.name);
                               send(lab::OnThrow{lab::OnThrow::Verb::Replay, lab_.adopt(std::move(kept))});
                           });
}

void Session::handle(const OpenBody& command) {
    loader_.open_body(command.file, false, [this](const game::PutBody& entry) {
        send(entry);
        send(game::SelectBody{entry.id});
    });
}

void Session::handle(const ReloadBody& command) {
    loader_.open_body(command.id, true, [this](const game::PutBody& entry) {
        // A match may have begun meanwhile. As the lab, since the player's own commands would close a replay.
        if (game_.limits())
            send(ReloadBody{entry.id});
        else
            sender(Sender::Lab)(entry);
    });
}

void Session::handle(const OpenPicture& command) {
    loader_.open_picture(command.file, [this, file = command.file] {
        const game::ClothSystem& cloths = game_.sandbox().cloth_system();
        if (const std::optional<std::size_t> index = cloths.nearest(game_.player().place_m))
            send(game::DressCloth{*index, cloths.cloths()[*index].cloth.def().fabric, file});
    });
}

} // namespace updraft::session
