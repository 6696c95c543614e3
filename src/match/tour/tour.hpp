// A player's progress on the tour. It follows from the results alone, so two lists of them can be joined.
#pragma once

#include "match/match.hpp"
#include "match/tour/events.hpp"

#include <span>
#include <string>
#include <vector>

namespace updraft::match {

struct EventResult {
    int season = 0;
    int event = 0;
    int over_par = 0;
    std::vector<int> field_over_par; // The scores are in the order of `rivals`.
    int rating = 0;
    std::string sitting; // The id of the sitting that finished it.

    int place() const;
    bool operator==(const EventResult&) const = default;
};

// A line of a leaderboard, or of a season's standings. Those who tie share the better place.
struct Placing {
    std::optional<std::size_t> rival; // The player has none.
    int score = 0;                    // The score is in throws over par, or in points.
    int place = 0;
};

// Returns the board after the holes that the player has finished, with the rivals whose scores are known.
std::vector<Placing> leaderboard_of(const Match& match);
const Placing& players_placing(const std::vector<Placing>& board);
// The match must be an event that is over.
EventResult result_of_event(const Match& match, const std::string& sitting);

class Tour {
public:
    static constexpr int disc_place = 8; // This place or a better one wins the event's disc.
    static constexpr int arm_place = 4;  // This one makes the arm faster, and in a season it earns promotion.
    static constexpr double arm_step_mps = 0.5;
    static constexpr double fastest_arm_mps = 31;

    // If an event has two results, as after two windows or two homes, the better counts.
    explicit Tour(std::span<const EventResult> results);

    // Seasons and events count from 0.
    int season() const { return static_cast<int>(counted_.size()) / event_count; }
    int next_event() const { return static_cast<int>(counted_.size()) % event_count; }
    int division() const { return division_; }
    double arm_mps() const { return arm_mps_; }
    const std::vector<int>& prize_events() const { return prize_events_; }
    std::span<const EventResult> results_of(int season) const;
    std::vector<Placing> standings_of(int season) const;

    // Returns the next event, to be played in its own world. Later seasons turn that world's wind.
    MatchDef next_match(const World& world) const;

private:
    void count(const EventResult& result);

    std::vector<EventResult> counted_;
    int division_ = 0;
    double arm_mps_ = 22;
    std::vector<int> prize_events_;
};

} // namespace updraft::match
