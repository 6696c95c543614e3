// The computer's player. It guesses the mean wind, and has a person's limits and scatter.
#pragma once

#include "caddie/shot_search.hpp"
#include "match/default_throws.hpp"

#include <functional>
#include <map>

namespace updraft::match {

// A computer remembers the holes that it has studied, so use it on one course, in one mean wind.
class Computer {
public:
    struct HolePlan {
        caddie::LieMap lies;
        caddie::Shot tee;
    };
    using Watcher = std::function<void(const FlightRecord&)>;

    // The thrower counts for discs. Other bodies are thrown at the match's skill.
    Computer(Thrower thrower, Bodies bodies, caddie::Care tee_care = caddie::Care::Thorough)
        : thrower_(std::move(thrower)), bodies_(std::move(bodies)), tee_care_(tee_care) {}

    // Returns null after a stop. Once a hole is studied, several threads may play it at once.
    const HolePlan* study(JobSystem& jobs, const Match& match, int stage, const ProgressMonitor& monitor);
    // The hole must have been studied, and the match must outlive the answer.
    caddie::Situation situation(JobSystem& jobs, const Match& match, const Turn& turn,
                                const ProgressMonitor& monitor) const;

    // Returns the throw that the computer means to make. After a stop, the answer means nothing.
    Throw plan_throw(JobSystem& jobs, const Match& match, const Turn& turn,
                     const ProgressMonitor& monitor = {});
    // Makes this shot in the match's next turn, and has it ruled on.
    FlightRecord play_shot(Match& match, const caddie::Shot& shot) const;
    // Takes every turn that is left, or until it is stopped.
    void play_out(JobSystem& jobs, Match& match, const Watcher& watch = {},
                  const ProgressMonitor& monitor = {});

private:
    Air air_as_read(const Match& match) const;
    Throw as_aimed(const Match& match, const Turn& turn, const caddie::Shot& shot) const;
    FlightRecord play(Match& match, const Turn& turn, Throw setup) const;

    Thrower thrower_;
    Bodies bodies_;
    caddie::Care tee_care_;
    std::optional<caddie::Repertoire> repertoire_;
    std::map<int, HolePlan> plans_;
};

} // namespace updraft::match
