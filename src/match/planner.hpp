// Gathers the throws that the computer might make in one turn, other than a golfer's drives and
// approaches, and chooses among them.
#pragma once

#include "match/match.hpp"

#include <updraft/solve.hpp>

namespace updraft::match {

class Planner {
public:
    // The air is what the thrower takes it to be.
    Planner(JobSystem& jobs, const Match& match, const Turn& turn, std::shared_ptr<const Body> body,
            const Air& air, const ProgressMonitor& monitor);

    // Adds the mode's default throw in the mean wind, and returns it.
    Throw add_default();
    // Adds the solver's answers, within so many degrees of the target's heading, and returns the best.
    Throw add_solutions(const Throw& base, const Goal& goal, double either_side_deg);
    // Adds throws whose ruling, after any slide or roll, is at the target.
    void add_throws_to_target(const Throw& base);

    // Returns the throw that costs least when it is flown to rest with the player's scatter.
    Throw choose() const;

private:
    Ruling ruling_on(const Throw& setup) const;

    JobSystem& jobs_;
    const Match& match_;
    const Turn& turn_;
    const Skill skill_;
    std::shared_ptr<const Body> body_;
    const Air air_;
    const ProgressMonitor monitor_;
    std::vector<Throw> throws_;
};

} // namespace updraft::match
