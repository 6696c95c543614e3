#include "lab/lab_controller.hpp"

#include "analysis/solver_words.hpp"
#include "formats/names.hpp"
#include "lab/shared_cloths.hpp"
#include "lab/variations.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace updraft::lab {

LabController::LabController(const game::Game& game, game::Send send, ThrowStore& store,
                             const game::Settings& settings, game::Messages& messages, JobSystem& jobs)
    : game_(game), send_(std::move(send)), settings_(settings), messages_(messages), jobs_(jobs), lab_(jobs),
      archive_(lab_.logbook, store, messages, jobs) {}

KeptThrow* LabController::find(int id) {
    if (id == OnThrow::selected && lab_.logbook.selected() != nullptr) id = lab_.logbook.selected()->id;
    return lab_.logbook.find(id);
}

const KeptThrow* LabController::throw_from_other_world(const OnThrow& command) const {
    if (!command.needs_its_world()) return nullptr;
    const KeptThrow* kept =
        command.id == OnThrow::selected ? lab_.logbook.selected() : lab_.logbook.find(command.id);
    return kept != nullptr && !kept->is_from(game_.world()) ? kept : nullptr;
}

void LabController::note(const game::ThrowEnded& ended) {
    if (lab_.lesson)
        note_in_lesson(*lab_.lesson, ended);
    else
        list(fmt::format("{} {}", ended.setup.body->def().name, ++thrown_count_), ended);
}

int LabController::adopt(KeptThrow kept) {
    std::error_code unknown;
    for (const KeptThrow& listed : lab_.logbook.throws())
        if (listed.file.filename() == kept.file.filename() &&
            std::filesystem::equivalent(listed.file, kept.file, unknown))
            return listed.id;
    // The file is not the game's own, so Rename and Delete must leave it alone.
    kept.file.clear();
    return lab_.logbook.add(std::move(kept)).id;
}

KeptThrow& LabController::list(const std::string& name, const FlightRecord& flight) {
    return lab_.logbook.add(KeptThrow::of(name, flight, game::world_of(flight.setup)));
}

KeptThrow& LabController::fly_and_list(const NamedThrow& named) {
    return list(named.name, record(Flight(named.setup)));
}

void LabController::handle(const ImportSheet& command) {
    archive_.reading().post(
        [file = command.file, here = game_.next_throw(), world = game_.sandbox().world(),
         left_handed = settings_.left_handed,
         &jobs = jobs_] { return import_sheet(file, here, world, left_handed, jobs); },
        [this, file = command.file](SheetImport found) { take_import(file, std::move(found)); });
}

void LabController::take_import(const std::filesystem::path& file, SheetImport found) {
    ++lab_.import_count;
    if (found.bad_rows > 0)
        messages_.error(fmt::format("{}: {}{}", file.filename().string(), found.notes.front(),
                                    found.bad_rows > 1 ? ". The Lab tab lists the other bad rows" : ""));
    messages_.notice(found.summary);
    unflown_.assign(found.throws.begin(), found.throws.end());
    lab_.import_notes = std::move(found.notes);
    lab_.imported = found.sheet;
    lab_.uses_imported_spread = !found.sheet->profiles.empty();
}

void LabController::handle(const ShowSharedThrow& shared) {
    end_lesson();
    Throw setup = shared.setup;
    setup.surroundings = game_.sandbox().world();
    const FlightRecord flight =
        shared.pushes ? record(Flight(setup), *shared.pushes) : game_.sandbox().rehearse(setup);
    send_(game::LoadThrow{setup});
    for (const PlacedCloth& placed : cloths_to_plant(shared.cloths, game_.sandbox()))
        send_(game::PlantCloth{placed});
    open_replay(list(shared.name, flight));
    if (lab_.replay) lab_.replay->is_shared = true;
    messages_.notice("Opened " + shared.name);
}

void LabController::apply(const Command& command) {
    std::visit([this](const auto& each) { this->handle(each); }, command);
}

void LabController::handle(const OnThrow& command) {
    using Verb = OnThrow::Verb;
    KeptThrow* kept = find(command.id);
    if (kept == nullptr) {
        messages_.notice("Throw something first");
        return;
    }
    if (!kept->body_fault.empty() && (command.verb == Verb::Load || command.verb == Verb::InWind)) {
        messages_.error(fmt::format("{} can be replayed, but not thrown again without its {}", kept->name,
                                    kept->body_fault));
        return;
    }
    switch (command.verb) {
    case Verb::Select:
        lab_.logbook.select(kept->id);
        if (lab_.replay && kept->is_from(game_.world())) open_replay(*kept);
        break;
    case Verb::Rename:
        if (!command.text.empty()) kept->name = command.text;
        archive_.save_again(kept->id);
        break;
    case Verb::ToggleShown:
        kept->is_shown = !kept->is_shown;
        break;
    case Verb::Save:
        archive_.save(kept->id);
        break;
    case Verb::Remove:
        if (lab_.replay && lab_.replay->id == kept->id) close_replay();
        archive_.remove(kept->id);
        break;
    case Verb::Replay:
        open_replay(*kept);
        break;
    case Verb::Load:
        close_replay();
        send_(game::LoadThrow{kept->flight->setup});
        messages_.notice(fmt::format("Loaded {}, with its place and its air", kept->name));
        break;
    case Verb::WithBody:
    case Verb::WithEveryDisc:
    case Verb::InWind:
        compare(kept->id, variations_of(*kept, command, game_, settings_.units));
        break;
    case Verb::ExportPath:
        archive_.export_path(*kept);
        break;
    case Verb::ExportPlots:
        archive_.export_plots(*kept, settings_.units);
        break;
    }
}

// The original is named by its id, since adding to the logbook moves the throws in memory.
void LabController::compare(int original_id, const std::vector<NamedThrow>& others) {
    const bool is_one = others.size() == 1;
    for (const KeptThrow& kept : lab_.logbook.throws())
        find(kept.id)->is_shown =
            kept.id == original_id || (is_one && kept.is_shown && kept.variation_of == original_id);
    for (const NamedThrow& other : others) fly_and_list(other).variation_of = original_id;
    KeptThrow* original = find(original_id);
    if (KeptThrow* replayed = is_one || original == nullptr ? find(OnThrow::selected) : original)
        open_replay(*replayed);
    // The next variation is then of the same throw.
    if (original != nullptr) lab_.logbook.select(original_id);
    // From the thrower's eye the trails fan out, which shows best how they differ.
    send_(is_one ? game::CameraMode::Thrower : game::CameraMode::Overhead);
}

void LabController::open_replay(KeptThrow& kept) {
    if (!lab_.replay) {
        send_(game::SwingInput{game::SwingInput::Kind::Cancel});
        camera_before_replay_ = game_.camera();
        if (game_.camera() == game::CameraMode::Thrower || lab_.lesson) send_(game::CameraMode::Chase);
    }
    kept.is_shown = true;
    lab_.logbook.select(kept.id);
    lab_.replay = {.flight = kept.flight, .speed = lab_.replay ? lab_.replay->speed : 1, .id = kept.id};
}

void LabController::close_replay() {
    if (lab_.replay && game_.camera() != camera_before_replay_) send_(camera_before_replay_);
    lab_.replay.reset();
}

void LabController::handle(const OnReplay& command) {
    using enum OnReplay::Verb;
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

bool LabController::offer(const game::Command& command) {
    const auto* press = std::get_if<game::Press>(&command);
    if (press && *press == game::Press::Back && lab_.advisor.finding()) {
        handle(StopSearch());
        return true;
    }
    if (!lab_.replay) return lab_.lesson && offer_to_lesson(*lab_.lesson->lesson, command);
    if (std::holds_alternative<game::SwingInput>(command)) return true;
    if (const auto* look = std::get_if<game::Look>(&command)) {
        lab_.replay->glance = game::glanced(lab_.replay->glance, *look);
        return true;
    }
    if (const auto* hold = std::get_if<game::Hold>(&command)) {
        lab_.replay->controls.apply(*hold);
        return hold->down;
    }
    // Anything else but the camera is about the next throw, so the replay makes way.
    if (press && *press == game::Press::NextCamera) return false;
    close_replay();
    return press && (*press == game::Press::Next || *press == game::Press::Back);
}

void LabController::handle(const FindThrow& question) {
    close_replay();
    if (game_.phase() == game::Phase::Flight) send_(game::Press::Next);
    lab_.advisor.find(game_, question, lab_.search_rules);
}

void LabController::handle(const Analyse& question) {
    lab_.analyser.ask(question, game_, settings_, lab_.imported, lab_.uses_imported_spread);
}

void LabController::handle(ExportAnalysis /*command*/) {
    if (const std::optional<Analysis>& answer = lab_.analyser.answer(); answer && answer->report)
        archive_.export_report(*answer->report);
}

void LabController::take_advice(const Advice& advice) {
    const Solution& found = advice.solution;
    if (!found.landing.carry) {
        messages_.notice("No throw comes down in this air");
    } else if (!found.is_reached()) {
        messages_.notice(fmt::format(
            "{} {}'s throw of the {} {}", advice.is_late ? "The search ran out of time. So far no" : "No",
            name_of(advice.question.skill, skill_names), found.setup.body->def().name,
            analysis::shortfall_text(advice.goal, found, settings_.units)));
    } else {
        send_(game::LoadThrow{found.setup});
        const char* what = found.landing.end ? "a throw that ends at" : "a carry of";
        const FlightMark mark = found.landing.end.value_or(*found.landing.carry);
        const bool is_aim_free = advice.goal.target_m || advice.goal.gate;
        const double reach_m =
            is_aim_free ? mark.distance_m() : mark.ahead_m(found.setup.release.heading_deg);
        messages_.notice(fmt::format("Found {} {} at {}",
                                     advice.goal.holes_out ? "a throw into the basket from" : what,
                                     length_text(reach_m, settings_.units, 1),
                                     speed_text(found.setup.release.speed_mps, settings_.units)));
    }
}

void LabController::update(double frame_s) {
    if (lab_.replay) lab_.replay->advance(frame_s);
    if (!unflown_.empty()) {
        fly_and_list(unflown_.front());
        unflown_.pop_front();
    }

    Watchlist watchlist{.heat_map = heat_axes_};
    const game::BagEntry& held = game_.in_hand();
    if (settings_.shows_cloud && !lab_.lesson && !lab_.replay && !game_.limits() && !game_.putt_basket_m()) {
        const std::optional<analysis::ThrowerProfile> profile = lab_.profile_in_use(held.release.style);
        watchlist.cloud =
            profile ? profile->spread : spread_of(settings_.skill, *held.body, held.release.speed_mps);
    }
    if (game_.limits()) lab_.analyser.stop();
    lab_.analyser.update();
    if (const std::optional<Advice> advice = lab_.advisor.update(game_, watchlist)) take_advice(*advice);
}

} // namespace updraft::lab
