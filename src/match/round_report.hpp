// What a round of disc golf says about its player: a rating, and where throws were won and lost.
#pragma once

#include "core/background_task.hpp"
#include "match/mode.hpp"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace updraft::match {

// Returns the PDGA rating of players who average this score on these holes, at the events that docs/caddie.md
// gives. It is not rounded or limited.
double rating_of_score(std::span<const Hole> holes, double throws);
// Returns nothing unless the player has finished a round of three holes or more.
std::optional<int> rating_of_round(const Match& match, int player);

// A throw gains what it takes off the throws that the caddie expects to be left, less one for itself.
struct Gain {
    enum class Kind { Drive, Approach, Putt };

    int stage = 0;
    Kind kind = Kind::Drive;
    double throws = 0;   // Any penalty is counted in.
    double length_m = 0; // The basket was this far away.

    bool operator==(const Gain&) const = default;
};

struct RoundReport {
    static constexpr std::array part_names{"Drives", "Approaches", "Putts", "Penalties"};

    double planned_throws = 0;
    std::array<double, part_names.size()> gains{}; // These add up to the planned throws less the score.
    Gain best;
    Gain worst;
    std::string best_link; // This is empty if no link can hold that throw.

    bool operator==(const RoundReport&) const = default;
};

// Measures the first player's holes in the background, each as it is finished.
class RoundReporter {
public:
    RoundReporter(Thrower thrower, Bodies discs, JobSystem& jobs);

    // Call this in every frame. It returns the report once, a moment after the match has ended.
    std::optional<RoundReport> update(const Match& match);
    // Once there is a report, this returns its best shot, unless that was stored without its throw.
    std::optional<Throw> best_throw(const Match& match) const;

private:
    struct Measured {
        Gain gain;
        Turn turn;
        Ruling ruling;
    };
    // Only the task uses this, and the task may outlive the reporter.
    struct Planning;

    static std::vector<Measured> measure(JobSystem& jobs, Planning& planning, const Match& match, int stage,
                                         const ProgressMonitor& monitor);
    const Measured& best() const;

    std::shared_ptr<Planning> planning_;
    std::vector<Measured> throws_;
    bool has_reported_ = false;
    BackgroundTask<std::vector<Measured>> measuring_;
};

} // namespace updraft::match
