// Starts and ends scored games, and keeps their records.
#pragma once

#include "game/messages.hpp"
#include "match/commands.hpp"
#include "match/records.hpp"
#include "match/turn_controller.hpp"

namespace updraft::match {

// The match that someone who stands here can start: at a tee, on the runway or at the range.
std::optional<StartMatch> match_at(const Course& course, const glm::dvec2& place_m);

class MatchManager {
public:
    // The manager changes the game only through `send`. Without a seed, each match gets a new one.
    MatchManager(const game::Game& game, game::Send send, RecordStore& store, const game::Settings& settings,
                 game::Messages& messages, JobSystem& jobs, std::optional<std::uint32_t> seed);

    // No throw may be in the air. Throws InputError if the world has no grounds for the match.
    void apply(const Command& command);
    // Offers one of the player's commands to the pause and the turn. True if the game should not get it.
    bool offer(const game::Command& command);
    // These two do nothing outside a match.
    void toggle_pause();
    void fly_over();
    // A throw counts from its release, so its ruling is foreseen and saved while it is still in the air.
    void note_release();
    // Returns the ruling, in a match.
    std::optional<Ruling> note(const game::ThrowEnded& ended);
    void update(double frame_s);
    // Call it when the game has entered a world.
    void note_world();
    // Reads what other windows have stored.
    void refresh_records();
    // Tries once more to save what could not be saved.
    void save_unsaved();
    // The session delivers its results.
    JobQueue& saving() { return saving_; }

    // Null unless a match is being played.
    const TurnController* turns() const { return turns_ ? &*turns_ : nullptr; }
    bool is_paused() const { return is_paused_; }
    const Records& records() const { return records_; }
    // False if the latest records could not be saved, or will go with the browser's page.
    bool are_records_kept() const { return !has_unsaved_records_ && platform::files_last(); }
    // The id of the match that is being played, or else of the last one.
    const std::string& match_id() const { return sitting_.match_id; }
    // The latest unfinished match from before this run, until a match is begun. May be null.
    const Unfinished* match_from_before() const { return records_.find_unfinished(id_from_before_); }
    const Lineup& lineup() const { return lineup_; }
    // Whether the match has just ended with a personal best.
    bool is_new_best() const { return is_new_best_; }

private:
    void handle(const StartMatch& command);
    void handle(const PlayGhost& command);
    void handle(const ResumeMatch& command);
    void handle(const DeleteMatch& command);
    void handle(const RestartMatch& command);
    void handle(const LeaveMatch& command);
    void handle(const Lineup& lineup) { lineup_ = lineup; }
    void start(Match match, const Unfinished* resumed = nullptr);
    std::uint32_t new_seed() const;
    bool keep(const Match& match, bool is_foreseen);
    void follow_other_window();
    void change_records(const std::function<void(Records&)>& edit);
    void take_records_from(std::function<Records()> read);

    const game::Game& game_;
    game::Send send_;
    RecordStore& store_;
    const game::Settings& settings_;
    game::Messages& messages_;
    JobSystem& jobs_;
    std::optional<std::uint32_t> seed_;
    std::optional<TurnController> turns_;
    Sitting sitting_;
    bool is_recorded_ = false; // The match that is being played has been among the unfinished ones.
    Records records_;
    bool has_unsaved_records_ = false;
    std::string id_from_before_;
    Lineup lineup_;
    bool is_new_best_ = false;
    bool is_paused_ = false;
    JobQueue saving_;
};

} // namespace updraft::match
