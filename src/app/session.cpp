#include "app/session.hpp"

#include "app/file_kind.hpp"

#include <updraft/error.hpp>
#include <updraft/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace updraft::app {

Session::Session(const Start& start, JobSystem& jobs)
    : store_(start.store), settings_(store_.load_settings()), scene_builder_(jobs),
      loader_(scene_builder_, messages_),
      game_(loader_.prepare(start.world), start.air, loader_.fill_bag(start.body), jobs),
      workbench_(game_, store_, settings_, messages_),
      steward_(game_, store_, settings_, messages_, start.match_seed) {
    game_.apply(game::SelectBody{start.body.id});
    if (settings_.left_handed) steward_.change_hand();
}

void Session::send(game::Command command) {
    const auto* press = std::get_if<game::Press>(&command);
    if (press && *press == game::Press::Play && !club().contest && game_.phase() == game::Phase::Walk)
        if (const auto invitation = game::invitation_at(game_.world().def().course, game_.player().place_m))
            order(*invitation);

    if (!workbench_.intercept(command)) loop_.send(std::move(command));
}

void Session::land_throws() {
    game_.finish_throws();
    collect_events();
}

void Session::order(const game::ClubCommand& command) {
    workbench_.close_replay();
    land_throws();
    messages_.attempt([&] { steward_.apply(command); });
}

// A match belongs to its world, so it is put by until that world is back.
void Session::open_world(const std::string& name_or_file, const HeightmapOptions& options) {
    const std::shared_ptr<const World> world =
        loader_.prepare(load_world(name_or_file, options, game_.jobs()));
    order(game::LeaveMatch());
    game_.apply(game::EnterWorld{world});
}

void Session::open_course(const std::string& file) {
    HeightmapOptions options = game_.world().def().options;
    options.course = file;
    open_world(game_.world().def().source, options);
}

void Session::tell_of_world() {
    const glm::dvec2 size_m = game_.world().terrain().size_m();
    messages_.notice(fmt::format("Opened {}: {} × {}", game_.world().def().name,
                                 length_text(size_m.x, settings_.units, 0),
                                 length_text(size_m.y, settings_.units, 0)));
}

void Session::ask(const game::LabCommand& command) {
    const game::KeptThrow* stranger = workbench_.stranger_in(command);
    if (club().contest && (game::is_what_if(command) || stranger != nullptr)) {
        if (!std::holds_alternative<game::FindThrow>(command))
            messages_.notice("That is locked during a game");
        return;
    }
    if (stranger != nullptr) {
        // Its path is in its file, so it can be watched even if its world has gone.
        const bool opened = messages_.attempt([&] { open_world(stranger->world, stranger->world_options); });
        if (!opened && game::is_what_if(command)) return;
    }
    messages_.attempt([&] { workbench_.apply(command); });
}

void Session::pause() {
    using Verb = game::OnReplay::Verb;
    if (lab().replay) {
        ask(game::OnReplay{Verb::Toggle});
        return;
    }
    std::optional<double> time_s;
    if (game_.phase() == game::Phase::Flight && !game_.sandbox().throws().back().flight.ended()) {
        time_s = game_.sandbox().throws().back().flight.time_s();
        land_throws();
    }
    ask(game::OnThrow{game::OnThrow::Verb::Replay});
    if (time_s) ask(game::OnReplay{Verb::Seek, *time_s});
}

void Session::keep() {
    if (!lab().replay && game_.phase() == game::Phase::Flight) land_throws();
    ask(game::OnThrow{game::OnThrow::Verb::Save, lab().replay ? lab().replay->id : game::OnThrow::selected});
}

bool Session::open(const std::string& name_or_file) {
    FileKind kind = FileKind::World;
    messages_.attempt([&] {
        kind = kind_of(name_or_file);
        if ((kind == FileKind::Body || kind == FileKind::Sheet) && club().contest)
            throw InputError("Leave the game first, in the Play tab");
        switch (kind) {
        case FileKind::World:
            open_world(name_or_file, {});
            tell_of_world();
            break;
        case FileKind::Course:
            open_course(name_or_file);
            tell_of_world();
            break;
        case FileKind::Body:
            loader_.open_body(name_or_file, game_);
            break;
        case FileKind::Sheet:
            workbench_.import(name_or_file);
            break;
        }
    });
    return kind == FileKind::Sheet;
}

void Session::open_picture(const std::string& file) {
    messages_.attempt([&] { loader_.open_picture(file, game_); });
}

void Session::change_settings(const saves::Settings& settings) {
    if (settings == settings_) return;
    if (std::exchange(settings_, settings).left_handed != settings.left_handed) steward_.change_hand();
    save_settings_in_s_ = 0.5;
}

void Session::collect_events() {
    for (game::Event& event : game_.take_events()) {
        if (const auto* ended = std::get_if<game::ThrowEnded>(&event)) {
            workbench_.note(*ended);
            steward_.note(*ended);
        }
        events_.push_back(std::move(event));
    }
}

void Session::advance(double frame_s) {
    // A match would drop a reload, so it waits until the match is over.
    if (!club().contest)
        for (game::PutBody& entry : loader_.reload_bodies(frame_s)) loop_.send(std::move(entry));
    loop_.advance(game_, frame_s);
    workbench_.advance(heat_axes_, frame_s);
    collect_events();
    if (!lab().replay) steward_.advance(frame_s);
    preview_.reset();
    if (game_.is_aiming() && !lab().replay)
        preview_ = (club().contest ? game::glimpse : game::predict)(game_.next_throw());
    if (save_settings_in_s_ && (*save_settings_in_s_ -= frame_s) < 0) {
        store_.save(settings_);
        save_settings_in_s_.reset();
    }
}

void Session::finish() {
    land_throws();
    if (std::exchange(save_settings_in_s_, std::nullopt)) store_.save(settings_);
}

std::vector<Message> Session::take_messages() {
    for (std::string& fault : store_.take_faults()) messages_.error(std::move(fault));
    return messages_.take();
}

scene::Scene Session::build_scene(const glm::ivec2& size_px, const scene::Quality& quality, double frame_s) {
    return scene_builder_.build(
        {game_, loop_.blend(), preview_, &lab(), settings_.units, settings_.field_deg, &club()}, size_px,
        quality, frame_s);
}

} // namespace updraft::app
