#include "match/planner.hpp"

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "match/default_throws.hpp"
#include "match/mode.hpp"
#include "physics/bodies/restyled.hpp"
#include "search/arm.hpp"
#include "search/search.hpp"

#include <updraft/parameters.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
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
    : jobs_(jobs), match_(match), turn_(turn), skill_(match.skill_of(turn.player)), body_(std::move(body)),
      air_(air_as_read(match, turn)), monitor_{stop} {}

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

// The solver is asked only about the first contact, so a roller is aimed by trial and correction.
void Planner::add_rollers(Throw base) {
    const std::vector<Preset>& presets = base.body->def().presets;
    const auto roller = std::ranges::find(presets, "roller", &Preset::name);
    if (roller == presets.end()) return;
    const glm::dvec2 wanted_m = turn_.target_m - turn_.from_m;
    Release& release = base.release = restyled(roller->release, *base.body, base.release.style);
    release.heading_deg = heading_deg_of(wanted_m);
    for (int trial = 0; trial < 3; ++trial) {
        release = within_reach(release, *base.body, skill_);
        const glm::dvec2 reached_m =
            glm::dvec2(roll_out(base).samples.back().state.position_m) - turn_.from_m;
        const double scale =
            std::clamp(std::pow(glm::length(wanted_m) / (glm::length(reached_m) + 1), 0.6), 0.7, 1.3);
        release.heading_deg += std::remainder(heading_deg_of(wanted_m) - heading_deg_of(reached_m), 360.0);
        release.speed_mps *= scale;
        release.spin_rpm *= scale;
        if (trial > 0) throws_.push_back(base);
        jobs_.yield();
    }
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
