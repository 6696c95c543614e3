#include "app/workbench.hpp"

#include "app/exports.hpp"
#include "app/variations.hpp"
#include "formats/names.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace updraft::app {
namespace {

using Verb = game::OnThrow::Verb;

} // namespace

Workbench::Workbench(game::Game& game, saves::Store& store, const saves::Settings& settings,
                     Messages& messages)
    : game_(game), store_(store), settings_(settings), messages_(messages), lab_(game.jobs()) {
    for (game::KeptThrow& kept : store.load_throws()) lab_.logbook.add(std::move(kept));
}

game::KeptThrow* Workbench::find(int id) {
    if (id == game::OnThrow::selected && lab_.logbook.selected() != nullptr) id = lab_.logbook.selected()->id;
    return lab_.logbook.find(id);
}

const game::KeptThrow* Workbench::stranger_in(const game::LabCommand& command) {
    const game::KeptThrow* kept = nullptr;
    if (const auto* on_throw = std::get_if<game::OnThrow>(&command); on_throw && on_throw->needs_its_world())
        kept = find(on_throw->id);
    return kept != nullptr && !kept->is_from(game_.world()) ? kept : nullptr;
}

void Workbench::note(const game::ThrowEnded& ended) {
    list(fmt::format("{} {}", ended.setup.body->def().name, ++thrown_count_), ended);
}

game::KeptThrow& Workbench::list(const std::string& name, const FlightRecord& flight) {
    return lab_.logbook.add(game::KeptThrow::of(name, flight, game::world_of(flight.setup)));
}

game::KeptThrow& Workbench::fly_and_list(const NamedThrow& named) {
    return list(named.name, record(Flight(named.setup)));
}

void Workbench::import(const std::filesystem::path& file) {
    SheetImport found = import_sheet(file, game_, settings_.left_handed);
    if (found.bad_rows > 0)
        messages_.error(fmt::format("{}: {}{}", file.filename().string(), found.notes.front(),
                                    found.bad_rows > 1 ? ". The Lab tab lists the other bad rows" : ""));
    messages_.notice(found.summary);
    unflown_.assign(found.throws.begin(), found.throws.end());
    lab_.import_notes = std::move(found.notes);
    lab_.imported_spread = found.spread;
    lab_.uses_imported_spread = found.spread.has_value();
}

void Workbench::apply(const game::LabCommand& command) {
    std::visit([this](const auto& each) { this->handle(each); }, command);
}

void Workbench::handle(const game::OnThrow& command) {
    game::KeptThrow* kept = find(command.id);
    if (kept == nullptr) {
        messages_.notice("Throw something first");
        return;
    }
    switch (command.verb) {
    case Verb::Select:
        lab_.logbook.select(kept->id);
        if (lab_.replay && kept->is_from(game_.world())) open_replay(*kept);
        break;
    case Verb::Rename:
        if (!command.text.empty()) kept->name = command.text;
        if (!kept->file.empty()) save(*kept);
        break;
    case Verb::ToggleShown:
        kept->is_shown = !kept->is_shown;
        break;
    case Verb::Save:
        save(*kept);
        break;
    case Verb::Remove:
        if (lab_.replay && lab_.replay->id == kept->id) close_replay();
        if (store_.remove(*kept)) lab_.logbook.remove(kept->id);
        break;
    case Verb::Replay:
        open_replay(*kept);
        break;
    case Verb::Load:
        close_replay();
        game_.apply(game::LoadThrow{kept->flight->setup});
        messages_.notice(fmt::format("Loaded {}, with its place and its air", kept->name));
        break;
    case Verb::WithBody:
    case Verb::WithEveryDisc:
    case Verb::InWind:
        compare(kept->id, variations_of(*kept, command, game_, settings_.units));
        break;
    case Verb::ExportPath:
        messages_.notice("Wrote " + export_path(*kept).string());
        break;
    case Verb::ExportPlots:
        messages_.notice("Wrote " + export_plots(*kept, lab_.logbook, settings_.units).string());
        break;
    }
}

void Workbench::save(game::KeptThrow& kept) {
    if (store_.save(kept)) messages_.notice("Saved " + kept.name);
}

// It takes an id, since adding to the logbook moves its throws.
void Workbench::compare(int original_id, const std::vector<NamedThrow>& others) {
    const bool is_one = others.size() == 1;
    for (const game::KeptThrow& kept : lab_.logbook.throws())
        find(kept.id)->is_shown =
            kept.id == original_id || (is_one && kept.is_shown && kept.variation_of == original_id);
    for (const NamedThrow& other : others) fly_and_list(other).variation_of = original_id;
    game::KeptThrow* original = find(original_id);
    open_replay(is_one || original == nullptr ? *find(game::OnThrow::selected) : *original);
    // The next variation is then of the same throw.
    if (original != nullptr) lab_.logbook.select(original_id);
    // From the thrower's eye the trails fan out, which shows best how they differ.
    game_.apply(is_one ? game::CameraMode::Thrower : game::CameraMode::Overhead);
}

void Workbench::open_replay(game::KeptThrow& kept) {
    if (!lab_.replay) {
        camera_before_replay_ = game_.camera();
        if (game_.camera() == game::CameraMode::Thrower) game_.apply(game::CameraMode::Chase);
    }
    kept.is_shown = true;
    lab_.logbook.select(kept.id);
    lab_.replay = {.flight = kept.flight, .speed = lab_.replay ? lab_.replay->speed : 1, .id = kept.id};
}

void Workbench::close_replay() {
    if (lab_.replay && game_.camera() != camera_before_replay_) game_.apply(camera_before_replay_);
    lab_.replay.reset();
}

void Workbench::handle(const game::OnReplay& command) {
    using enum game::OnReplay::Verb;
    if (!lab_.replay) return;
    switch (command.verb) {
    case Toggle:
        lab_.replay->toggle();
        break;
    case Step:
        lab_.replay->step(static_cast<int>(command.value));
        break;
    case Seek:
        lab_.replay->seek(command.value);
        break;
    case SetSpeed:
        lab_.replay->speed = command.value;
        break;
    case Close:
        close_replay();
        break;
    }
}

bool Workbench::intercept(const game::Command& command) {
    if (!lab_.replay) return false;
    if (const auto* look = std::get_if<game::Look>(&command)) {
        lab_.replay->glance = game::glanced(lab_.replay->glance, *look);
        return true;
    }
    if (const auto* hold = std::get_if<game::Hold>(&command)) {
        lab_.replay->controls.apply(*hold);
        return hold->down;
    }
    // Anything else but the camera is about the next throw, so the replay makes way.
    const auto* press = std::get_if<game::Press>(&command);
    if (press && *press == game::Press::NextCamera) return false;
    close_replay();
    return press && (*press == game::Press::Next || *press == game::Press::Back);
}

void Workbench::handle(const game::FindThrow& question) {
    close_replay();
    if (game_.phase() == game::Phase::Flight) game_.apply(game::Press::Next);
    lab_.advisor.find(game_, question);
}

void Workbench::take_advice(const game::Advice& advice) {
    const Solution& found = advice.solution;
    if (!found.landing.carry) {
        messages_.notice("No throw comes down in this air");
    } else if (!found.is_reached()) {
        messages_.notice(fmt::format("No {}'s throw of the {} lands there; the nearest misses by {}",
                                     name_of(advice.question.skill, skill_names),
                                     found.setup.body->def().name,
                                     length_text(found.miss_m, settings_.units, 1)));
    } else {
        game_.apply(game::LoadThrow{found.setup});
        messages_.notice(fmt::format("Found a carry of {} at {}",
                                     length_text(found.landing.carry->distance_m(), settings_.units, 1),
                                     speed_text(found.setup.release.speed_mps, settings_.units)));
    }
}

void Workbench::advance(const std::optional<game::HeatAxes>& heat_map, double frame_s) {
    if (lab_.replay) lab_.replay->advance(frame_s);
    if (!unflown_.empty()) {
        fly_and_list(unflown_.front());
        unflown_.pop_front();
    }

    game::Watchlist watchlist{.heat_map = heat_map};
    const game::BagEntry& held = game_.in_hand();
    if (settings_.shows_cloud && !lab_.replay && !game_.limits())
        watchlist.cloud = lab_.uses_imported_spread
                              ? lab_.imported_spread
                              : spread_of(settings_.skill, *held.body, held.release.speed_mps);
    if (const std::optional<game::Advice> advice = lab_.advisor.update(game_, watchlist))
        take_advice(*advice);
}

} // namespace updraft::app
