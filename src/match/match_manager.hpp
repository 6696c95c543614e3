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
    void note(const game::ThrowEnded& ended);
    void update(double frame_s);
    // The session delivers its results.
    JobQueue& saving() { return saving_; }

    // Null unless a match is being played.
    const TurnController* turns() const { return turns_ ? &*turns_ : nullptr; }
    const Records& records() const { return records_; }
    const Lineup& lineup() const { return lineup_; }
    // Whether the match has just ended with a personal best.
    bool is_new_best() const { return is_new_best_; }

private:
    void handle(const StartMatch& command);
    void handle(const ResumeMatch& command);
    void handle(const LeaveMatch& command);
    void handle(const Lineup& lineup) { lineup_ = lineup; }
    void start(Match match);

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
    JobQueue saving_;
};

} // namespace updraft::match
