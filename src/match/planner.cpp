#include "match/planner.hpp"

#include "core/geometry.hpp"
#include "match/default_throws.hpp"
#include "match/mode.hpp"
#include "search/arm.hpp"
#include "search/search.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace updraft::match {

Planner::Planner(JobSystem& jobs, const Match& match, const Turn& turn, std::shared_ptr<const Body> body,
                 const Air& air, const ProgressMonitor& monitor)
    : jobs_(jobs), match_(match), turn_(turn), skill_(match.skill_of(turn.player)), body_(std::move(body)),
      air_(air), monitor_{monitor.stop} {}

Throw Planner::add_default() {
    Air steady = air_;
    steady.gust = 0;
    return throws_.emplace_back(default_throw(match_, turn_, body_, false, steady));
}

Throw Planner::add_solutions(const Throw& base, const Goal& goal, double either_side_deg) {
    const std::vector<Variation> ranges =
        arm_ranges(*base.body, top_speed_mps(skill_, *base.body),
                   heading_deg_of(turn_.target_m - turn_.from_m), either_side_deg);
    // The solver flies in coarse steps. Its answers are then tried in the real ones.
    Throw coarse = base;
    coarse.rate_hz /= 4;
    Volley volley(jobs_);
    const std::size_t best = throws_.size();
    for (const Solution& solution : solve(volley, coarse, ranges, goal, monitor_))
        throws_.emplace_back(solution.setup).rate_hz = base.rate_hz;
    return throws_[best];
}

// The solver aims the first contact. So it aims again, short by as much as the first answer ran on.
void Planner::add_throws_to_target(const Throw& base) {
    Goal goal{.target_m = turn_.target_m - turn_.from_m, .effort = 0.08};
    const glm::dvec2 overshoot_m = ruling_on(add_solutions(base, goal, 35)).place_m - turn_.target_m;
    goal.target_m =
        turn_.target_m - turn_.from_m - overshoot_m * std::min(1.0, 10 / (glm::length(overshoot_m) + 1e-9));
    add_solutions(base, goal, 35);
}

Throw Planner::choose() const {
    // The trials have other errors and other gusts than the real throw will have.
    const auto scatter = [&](std::size_t draw, Throw& setup) {
        setup.release = as_thrown(setup.release, *setup.body, skill_, ~std::uint64_t{draw});
        setup.air = air_;
        setup.time_s = 1e5 + 11.3 * static_cast<double>(draw);
    };
    const auto cost = [&](std::size_t count, const Volley::Describe& describe) {
        std::vector<double> costs(count);
        jobs_.for_each(count, [&](std::size_t index) {
            if (monitor_.should_stop()) return;
            Throw setup;
            describe(index, setup);
            costs[index] = match_.mode().cost_of(match_, turn_, ruling_on(setup));
        });
        return costs;
    };
    std::vector<search::Candidate> candidates(throws_.size());
    for (std::size_t index = 0; index < throws_.size(); ++index) candidates[index].base = &throws_[index];
    return *search::Search().race(candidates, {cost, scatter, 2}, 8).base;
}

Ruling Planner::ruling_on(const Throw& setup) const {
    return match_.mode().judge(match_, turn_, roll_out(setup));
}

} // namespace updraft::match
