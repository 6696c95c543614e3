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
    // Returns the ruling, in a match.
    std::optional<Ruling> note(const game::ThrowEnded& ended);
    void update(double frame_s);
    // The session delivers its results.
    JobQueue& saving() { return saving_; }

    // Null unless a match is being played.
    const TurnController* turns() const { return turns_ ? &*turns_ : nullptr; }
    bool is_paused() const { return is_paused_; }
    const Records& records() const { return records_; }
    const Lineup& lineup() const { return lineup_; }
    // Whether the match has just ended with a personal best.
    bool is_new_best() const { return is_new_best_; }

private:
    void handle(const StartMatch& command);
    void handle(const PlayGhost& command);
    void handle(const ResumeMatch& command);
    void handle(const RestartMatch& command);
    void handle(const LeaveMatch& command);
    void handle(const Lineup& lineup) { lineup_ = lineup; }
    void start(Match match);
    std::uint32_t new_seed() const;
    void keep_records();

    const game::Game& game_;
    game::Send send_;
    RecordStore& store_;
    const game::Settings& settings_;
    game::Messages& messages_;
    JobSystem& jobs_;
    std::optional<std::uint32_t> seed_;
    std::optional<TurnController> turns_;
    Records records_;
    Lineup lineup_;
    bool is_new_best_ = false;
    bool is_paused_ = false;
    JobQueue saving_;
};

} // namespace updraft::match
