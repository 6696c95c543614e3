// Keeps the settings in step with the player, with their file, and so with other windows.
#include "core/new_id.hpp"
#include "formats/names.hpp"
#include "session/session.hpp"

#include <updraft/files.hpp>

#include <utility>

namespace updraft::session {
namespace {

// A disc whose file has gone stays without one, and the Bag tab says so.
void make_missing_bodies(BagDiscs& bag) {
    for (BagDisc& disc : bag)
        if (!disc.body) game::Messages().attempt([&] { disc = disc.made_from(*load_body(disc.source)); });
}

} // namespace

void Session::handle(const ChangeSetting& command) {
    game::Settings changed = settings_;
    command.change(changed);
    for (BagDisc& disc : changed.*changed.own_bag())
        if (disc.id.empty()) disc.id = new_id();
    if (changed == settings_) return;
    bag_history_.note(settings_.*settings_.own_bag(), changed.*changed.own_bag());
    use_settings(std::move(changed));
    save_settings_in_s_ = 0.5;
}

void Session::handle(UndoBagChange /*command*/) {
    game::Settings changed = settings_;
    changed.*changed.own_bag() = bag_history_.undo(settings_.*settings_.own_bag());
    if (changed == settings_)
        messages_.notice("Another window has changed that disc since, so it stays as it is");
    use_settings(std::move(changed));
    save_settings();
}

void Session::handle(scene::QualityLevel level) {
    quality_ = level;
    send(ChangeSetting(&game::Settings::quality, name_of(level, scene::quality_names)));
}

void Session::handle(AutomaticQuality /*command*/) {
    quality_.reset();
    send(ChangeSetting(&game::Settings::quality, ""));
}

void Session::use_settings(game::Settings settings) {
    // A disc that was merged from two versions has no body yet.
    make_missing_bodies(settings.*settings.own_bag());
    const game::Settings before = std::exchange(settings_, std::move(settings));
    if (settings_.left_handed != before.left_handed) send(game::SetHand{settings_.left_handed});
    if (settings_.*settings_.own_bag() != before.*before.own_bag()) hand_out_own_discs();
}

void Session::save_pending_settings() {
    if (save_settings_in_s_) save_settings();
}

void Session::save_settings() {
    save_settings_in_s_.reset();
    take_settings_from([&store = store_, before = std::exchange(shared_settings_, settings_),
                        after = settings_] { return store.change_settings(before, after); });
}

void Session::take_settings_from(std::function<game::Settings()> read) {
    saving_settings_.post(
        [&store = store_, read = std::move(read)] {
            game::Settings stored = read();
            make_missing_bodies(stored.bag);
            return std::pair(std::move(stored), store.has_unsaved_settings());
        },
        [this](const std::pair<game::Settings, bool>& result) {
            const auto& [stored, is_unsaved] = result;
            has_unsaved_settings_ = is_unsaved;
            // The stored settings would lack a later change that is still being saved.
            if (saving_settings_.is_busy()) return;
            use_settings(game::merged_settings(std::exchange(shared_settings_, stored), settings_, stored));
        });
}

} // namespace updraft::session
