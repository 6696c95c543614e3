// Gathers the throws that the computer might make in one turn, and chooses among them.
#pragma once

#include "match/match.hpp"

#include <updraft/solve.hpp>

namespace updraft::match {

class Planner {
public:
    // Long flights are searched in coarse steps. Every candidate is then flown in the real ones.
    enum class Steps { Real, Coarse };

    Planner(JobSystem& jobs, const Match& match, const Turn& turn, std::shared_ptr<const Body> body,
            const std::atomic<bool>* stop);

    // Adds the mode's default throw in the mean wind, and returns it.
    Throw add_default();
    // Adds the solver's answers, within so many degrees of the target's heading, and returns the best.
    Throw add_solutions(const Throw& base, const Goal& goal, double either_side_deg, Steps steps);
    // Adds throws whose ruling, after any slide or roll, is at the target.
    void add_throws_to_target(const Throw& base);
    // The same for a disc that is thrown to roll on its rim, in the style of `base`.
    void add_rollers(Throw base);

    // Flies every candidate to rest with some scatter, and again and again the better half with more.
    Throw choose();

private:
    Ruling ruling_on(const Throw& setup) const;
    void keep_best(std::size_t count, int first_try, int tries);

    JobSystem& jobs_;
    const Match& match_;
    const Turn& turn_;
    std::shared_ptr<const Body> body_;
    const Air air_;
    const std::atomic<bool>* stop_;
    std::vector<Throw> candidates_;
    std::vector<double> costs_;
};

} // namespace updraft::match
