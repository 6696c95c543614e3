#include "match/planner.hpp"

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "match/default_throws.hpp"
#include "match/mode.hpp"
#include "search/arm.hpp"

#include <updraft/parameters.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace updraft::match {
namespace {

// Nobody reads the wind exactly. The error is chosen to play well, and differs from throw to throw.
Air air_as_read(const Match& match, const Turn& turn) {
    constexpr std::array error_share{0.45, 0.3, 0.15};
    Air air = match.air();
    const double error_mps =
        air.wind_mps * error_share.at(static_cast<std::size_t>(match.skill_of(turn.player)));
    // The complement keeps it apart from the draw of the throw's own scatter.
    QuickRandom random(~match.draw());
    const glm::dvec2 from_mps = glm::dvec2(direction_of(air.wind_from_deg)) * air.wind_mps +
                                glm::dvec2{random.normal(), random.normal()} * error_mps;
    air.wind_mps = std::min(glm::length(from_mps), parameter("wind").range.max);
    air.wind_from_deg = heading_deg_of(from_mps);
    return air;
}

} // namespace

Planner::Planner(JobSystem& jobs, const Match& match, const Turn& turn, std::shared_ptr<const Body> body,
                 const std::atomic<bool>* stop)
    : jobs_(jobs), match_(match), turn_(turn), body_(std::move(body)), air_(air_as_read(match, turn)),
      stop_(stop) {}

Throw Planner::add_default() {
    Air steady = air_;
    steady.gust = 0;
    return candidates_.emplace_back(default_throw(match_, turn_, body_, false, steady));
}

Throw Planner::add_solutions(const Throw& base, const Goal& goal, double either_side_deg, Steps steps) {
    const double heading_deg = heading_deg_of(turn_.target_m - turn_.from_m);
    Throw searched = base;
    if (steps == Steps::Coarse) searched.rate_hz /= 4;
    Volley volley(jobs_);
    std::vector<Solution> found =
        solve(volley, searched,
              arm_ranges(*base.body, top_speed_mps(match_.skill_of(turn_.player), *base.body), heading_deg,
                         either_side_deg),
              goal, {stop_});
    for (Solution& solution : found) {
        solution.setup.rate_hz = base.rate_hz;
        candidates_.push_back(solution.setup);
    }
    return found.front().setup;
}

// The solver aims the first contact. So it aims again, short by as much as the first answer ran on.
void Planner::add_throws_to_target(const Throw& base) {
    Goal goal{.target_m = turn_.target_m - turn_.from_m, .effort = 0.08};
    const glm::dvec2 overshoot_m =
        ruling_on(add_solutions(base, goal, 35, Steps::Coarse)).place_m - turn_.target_m;
    goal.target_m =
        turn_.target_m - turn_.from_m - overshoot_m * std::min(1.0, 10 / (glm::length(overshoot_m) + 1e-9));
    add_solutions(base, goal, 35, Steps::Coarse);
}

// The solver knows only the first contact, so a roller is aimed by trial: each is turned by as much as it
// missed.
void Planner::add_rollers(Throw base) {
    const std::vector<Preset>& presets = base.body->def().presets;
    const auto roller = std::ranges::find(presets, "roller", &Preset::name);
    if (roller == presets.end()) return;
    const glm::dvec2 wanted_m = turn_.target_m - turn_.from_m;
    const Style style = base.release.style;
    Release& release = base.release = roller->release;
    release.style = style;
    release.heading_deg = heading_deg_of(wanted_m);
    for (int trial = 0; trial < 3; ++trial) {
        release = within_reach(release, *base.body, match_.skill_of(turn_.player));
        const glm::dvec2 reached_m =
            glm::dvec2(roll_out(base).samples.back().state.position_m) - turn_.from_m;
        const double scale =
            std::clamp(std::pow(glm::length(wanted_m) / (glm::length(reached_m) + 1), 0.6), 0.7, 1.3);
        release.heading_deg += std::remainder(heading_deg_of(wanted_m) - heading_deg_of(reached_m), 360.0);
        release.speed_mps *= scale;
        release.spin_rpm *= scale;
        if (trial > 0) candidates_.push_back(base);
        jobs_.yield();
    }
}

Throw Planner::choose() {
    keep_best(8, 0, 2);
    keep_best(4, 2, 2);
    keep_best(2, 4, 4);
    keep_best(1, 8, 8);
    return candidates_.front();
}

Ruling Planner::ruling_on(const Throw& setup) const {
    return match_.mode().judge(match_, turn_, roll_out(setup));
}

void Planner::keep_best(std::size_t count, int first_try, int tries) {
    if (candidates_.size() == 1) return;
    costs_.resize(candidates_.size());
    jobs_.for_each(candidates_.size(), [&](std::size_t index) {
        for (int attempt = first_try; attempt < first_try + tries && !(stop_ && *stop_); ++attempt) {
            // Other errors and other gusts than the real throw will have.
            Throw setup = candidates_[index];
            setup.release = as_thrown(setup.release, *setup.body, match_.skill_of(turn_.player),
                                      ~std::uint64_t{0} - attempt);
            setup.air = air_;
            setup.time_s = 1e5 + 11.3 * attempt;
            costs_[index] += match_.mode().cost_of(match_, turn_, ruling_on(setup));
            jobs_.yield();
        }
    });
    std::vector<std::size_t> order(candidates_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return costs_[index]; });
    order.resize(std::min(count, order.size()));
    const std::vector<Throw> all = std::exchange(candidates_, {});
    const std::vector<double> all_costs = std::exchange(costs_, {});
    for (const std::size_t index : order) {
        candidates_.push_back(all[index]);
        costs_.push_back(all_costs[index]);
    }
}

} // namespace updraft::match
