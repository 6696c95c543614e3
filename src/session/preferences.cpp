#include "session/preferences.hpp"

#include "core/new_id.hpp"
#include "formats/names.hpp"

#include <updraft/files.hpp>

#include <algorithm>
#include <utility>

namespace updraft::session {
namespace {

// A disc whose file has gone stays without one, and the bag's screen says so.
void make_missing_bodies(BagDiscs& bag) {
    for (BagDisc& disc : bag)
        if (!disc.body) game::Messages().attempt([&] { disc = disc.made_from(*load_body(disc.source)); });
}

} // namespace

Preferences::Preferences(const Start& start, saves::Store& store, game::Game& game, game::Messages& messages,
                         JobSystem& jobs)
    : store_(store), game_(game), messages_(messages), settings_(store.load_settings()),
      quality_(start.quality), saving_(jobs) {
    const auto chosen = std::ranges::find(scene::quality_names, settings_.quality);
    if (!quality_ && chosen != scene::quality_names.end())
        quality_ = static_cast<scene::QualityLevel>(chosen - scene::quality_names.begin());
    settings_.controls_for_run = start.controls;
    settings_.thrower_for_run = start.thrower;
    settings_.bag_for_run = start.bag;
    for (BagDisc& disc : settings_.bag_for_run) disc.id = new_id();
    // A disc whose file has gone stays listed, in case the file comes back.
    for (BagDisc& disc : settings_.bag)
        if (!messages_.attempt([&] { disc = disc.made_from(*load_body(disc.source)); }))
            messages_.error(disc.name + " is left out of your rounds");
    shared_ = settings_;
    if (settings_.left_handed) game_.apply(game::SetHand{true});
    game_.bag().put_own(settings_.*settings_.own_bag());
}

bool Preferences::apply(const Command& command) {
    if (const auto* level = as<scene::QualityLevel>(command)) {
        quality_ = *level;
        change({&game::Settings::quality, name_of(*level, scene::quality_names)});
    } else if (is_any<AutomaticQuality>(command)) {
        quality_.reset();
        change({&game::Settings::quality, ""});
    } else if (const auto* setting = as<ChangeSetting>(command)) {
        change(*setting);
    } else {
        return false;
    }
    return true;
}

void Preferences::change(const ChangeSetting& command) {
    game::Settings changed = settings_;
    command.change(changed);
    for (BagDisc& disc : changed.*changed.own_bag())
        if (disc.id.empty()) disc.id = new_id();
    if (changed == settings_) return;
    bag_history_.note(settings_.*settings_.own_bag(), changed.*changed.own_bag());
    use(std::move(changed));
    save_in_s_ = 0.5;
}

void Preferences::undo_bag_change() {
    game::Settings changed = settings_;
    changed.*changed.own_bag() = bag_history_.undo(settings_.*settings_.own_bag());
    if (changed == settings_)
        messages_.notice("Another window has changed that disc since, so it stays as it is");
    use(std::move(changed));
    save();
}

void Preferences::use(game::Settings settings) {
    // A disc that was merged from two versions has no body yet.
    make_missing_bodies(settings.*settings.own_bag());
    const game::Settings before = std::exchange(settings_, std::move(settings));
    if (settings_.left_handed != before.left_handed) game_.apply(game::SetHand{settings_.left_handed});
    if (settings_.*settings_.own_bag() != before.*before.own_bag())
        game_.bag().put_own(settings_.*settings_.own_bag());
}

void Preferences::update(double frame_s) {
    if (!save_in_s_) return;
    *save_in_s_ -= frame_s;
    if (*save_in_s_ < 0) save();
}

void Preferences::refresh(std::function<void()> then) {
    take_from([&store = store_] { return store.load_settings(); }, std::move(then));
}

void Preferences::take_in(const game::Settings& before, const game::Settings& after) {
    game::Settings changed = game::merged_settings(before, after, settings_);
    bag_history_.note(settings_.*settings_.own_bag(), changed.*changed.own_bag());
    use(std::move(changed));
    save();
}

void Preferences::save_unsaved() {
    if (save_in_s_ || has_unsaved_) save();
}

void Preferences::save_pending() {
    if (save_in_s_) save();
}

void Preferences::save() {
    save_in_s_.reset();
    take_from([&store = store_, before = std::exchange(shared_, settings_), after = settings_] {
        return store.change_settings(before, after);
    });
}

void Preferences::take_from(std::function<game::Settings()> read, std::function<void()> then) {
    saving_.post(
        [&store = store_, read = std::move(read)] {
            game::Settings stored = read();
            make_missing_bodies(stored.bag);
            return std::pair(std::move(stored), store.has_unsaved_settings());
        },
        [this, then = std::move(then)](const std::pair<game::Settings, bool>& result) {
            const auto& [stored, is_unsaved] = result;
            has_unsaved_ = is_unsaved;
            // The stored settings would lack a later change that is still being saved.
            if (!saving_.is_busy())
                use(game::merged_settings(std::exchange(shared_, stored), settings_, stored));
            if (then) then();
        });
}

} // namespace updraft::session
