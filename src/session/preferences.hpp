// Keeps the settings and the player's bag in step with the player, with their file, and so with other
// windows.
#pragma once

#include "game/game.hpp"
#include "session/commands.hpp"
#include "session/start.hpp"

#include <functional>
#include <optional>

namespace updraft::session {

class Preferences {
public:
    // Gives the game the player's throwing hand and their own discs, now and whenever they change.
    Preferences(const Start& start, saves::Store& store, game::Game& game, game::Messages& messages,
                JobSystem& jobs);

    // Applies a change of the settings, which every activity allows. Returns false for any other command.
    bool apply(const Command& command);
    void undo_bag_change();
    void update(double frame_s);
    // Reads what other windows have stored. `then` is called once that and every earlier save is done.
    void refresh(std::function<void()> then = {});
    // Makes the changes that lead from one of these to the other, and saves them at once.
    void take_in(const game::Settings& before, const game::Settings& after);
    bool has_unsaved() const { return has_unsaved_; }
    void save_pending();
    // Saves what is pending, and tries once more to save what could not be saved.
    void save_unsaved();
    // The session delivers this queue's results.
    JobQueue& saving() { return saving_; }

    const game::Settings& settings() const { return settings_; }
    const game::BagHistory& bag_history() const { return bag_history_; }
    // Returns nothing if the quality is left to suit the graphics device.
    std::optional<scene::QualityLevel> quality() const { return quality_; }

private:
    void change(const ChangeSetting& command);
    void use(game::Settings settings);
    void save();
    void take_from(std::function<game::Settings()> read, std::function<void()> then = {});

    saves::Store& store_;
    game::Game& game_;
    game::Messages& messages_;
    game::Settings settings_;
    game::Settings shared_; // These were last read or handed to the store, so changes are told against them.
    bool has_unsaved_ = false;
    // Saving waits a moment, since a slider changes a setting in every frame.
    std::optional<double> save_in_s_;
    game::BagHistory bag_history_;
    std::optional<scene::QualityLevel> quality_;
    JobQueue saving_;
};

} // namespace updraft::session
