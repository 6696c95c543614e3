#include "sport/computer.hpp"

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "physics/bodies/body_traits.hpp"
#include "sport/arm.hpp"
#include "sport/rules.hpp"
#include "world/basket.hpp"

#include <updraft/jobs.hpp>
#include <updraft/parameters.hpp>
#include <updraft/solve.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <memory>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

namespace updraft::sport {
namespace {

// A rule of thumb for the throws that it takes to hole out.
double throws_to_go(double distance_m) {
    const double putt_chance = 1 / (1 + std::pow(distance_m / 7, 2.5));
    return 2 - putt_chance + std::max(distance_m - 10, 0.0) / 70;
}

// Flies a throw until it has all but stopped. A disc's last rocking would take most of the time.
FlightRecord roll_out(const Throw& setup) {
    Flight flight(setup);
    FlightRecord rough{setup, flight.origin_m(), {flight.sample()}, {}};
    for (bool has_stopped = false; !flight.ended() && !has_stopped;) {
        for (int step = 0; step < 4; ++step) flight.step();
        const BodyState& state = rough.samples.emplace_back(flight.sample()).state;
        has_stopped = flight.result().carry && glm::length(state.velocity_mps) < 0.5 &&
                      state.position_m.z < setup.surroundings->height_m(state.position_m) + 0.06;
    }
    rough.result = flight.result();
    return rough;
}

// Nobody reads the wind exactly. The error is chosen to play well, and differs from throw to throw.
Air air_as_read(const Match& match) {
    constexpr std::array error_share{0.45, 0.3, 0.15};
    Air air = match.air();
    const double error_mps = air.wind_mps * error_share.at(static_cast<std::size_t>(match.def().skill));
    // The complement keeps it apart from the draw of the throw's own scatter.
    QuickRandom random(~match.draw());
    const glm::dvec2 from_mps = glm::dvec2(direction_of(air.wind_from_deg)) * air.wind_mps +
                                glm::dvec2{random.normal(), random.normal()} * error_mps;
    air.wind_mps = std::min(glm::length(from_mps), parameter("wind").range.max);
    air.wind_from_deg = heading_deg_of(from_mps);
    return air;
}

class Planner {
public:
    Planner(JobSystem& jobs, const Match& match, const Turn& turn, const std::atomic<bool>* stop)
        : jobs_(jobs), volley_(jobs), match_(match), turn_(turn), air_(air_as_read(match)), stop_(stop) {}

    void consider(const std::shared_ptr<const Body>& body, Style style) {
        Throw base = default_throw(match_, turn_, body, false);
        base.release.style = style;
        base.air = air_;
        base.air.gust = 0;
        candidates_.push_back(base);
        const Sport sport = match_.def().sport;
        if (sport == Sport::Javelin) {
            add_solutions(base, {.effort = 0.05, .tip_first = true}, 0);
            return;
        }
        if (is_putt(match_, turn_)) {
            const double rise_m =
                match_.world()->height_m(turn_.target_m) - match_.world()->height_m(turn_.from_m);
            add_solutions(base, {turn_.target_m - turn_.from_m, rise_m + basket::chains_middle_m, {}, 0.15},
                          20);
            return;
        }
        // The solver aims the first contact. So it aims again, short by as much as the first answer ran on.
        Goal goal{.target_m = turn_.target_m - turn_.from_m, .effort = 0.08};
        const glm::dvec2 overshoot_m =
            judge(match_, turn_, roll_out(add_solutions(base, goal, 35))).place_m - turn_.target_m;
        goal.target_m = turn_.target_m - turn_.from_m -
                        overshoot_m * std::min(1.0, 10 / (glm::length(overshoot_m) + 1e-9));
        add_solutions(base, goal, 35);
    }

    // Flies every candidate to rest with some scatter, and the best few with more.
    Throw choose() {
        keep_best(4, 0, 4);
        keep_best(1, 4, 12);
        return candidates_.front();
    }

private:
    // Returns the best.
    Throw add_solutions(const Throw& base, const Goal& goal, double either_side_deg) {
        const double heading_deg = heading_deg_of(turn_.target_m - turn_.from_m);
        // Long flights are searched in coarser steps; every candidate is then flown in the real ones.
        Throw rough = base;
        if (!is_putt(match_, turn_)) rough.rate_hz /= 4;
        std::vector<Solution> found =
            solve(volley_, rough, arm_ranges(*base.body, match_.def().skill, heading_deg, either_side_deg),
                  goal, stop_);
        for (Solution& solution : found) {
            solution.setup.rate_hz = base.rate_hz;
            candidates_.push_back(solution.setup);
        }
        return found.front().setup;
    }

    double cost_of(const Ruling& ruling) const {
        const double away_m = glm::distance(ruling.place_m, turn_.target_m);
        if (match_.def().sport != Sport::Golf)
            return (match_.def().sport == Sport::Targets ? 0.1 * away_m : 0) - ruling.score;
        if (ruling.ends_stage())
            return ruling.score + (ruling.call == Call::PickedUp ? throws_to_go(away_m) : 0);
        return ruling.score +
               throws_to_go(aim_of(match_, turn_.stage, ruling.place_m, turn_.target_m).distance_m);
    }

    void keep_best(std::size_t count, int first_try, int tries) {
        costs_.resize(candidates_.size());
        jobs_.for_each(candidates_.size(), [&](std::size_t index) {
            for (int attempt = first_try; attempt < first_try + tries && !(stop_ && *stop_); ++attempt) {
                // Other errors and other gusts than the real throw will have.
                Throw setup = candidates_[index];
                setup.release =
                    as_thrown(setup.release, *setup.body, match_.def().skill, ~std::uint64_t{0} - attempt);
                setup.air = air_;
                setup.time_s = 1e5 + 11.3 * attempt;
                costs_[index] += cost_of(judge(match_, turn_, roll_out(setup)));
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

    JobSystem& jobs_;
    Volley volley_;
    const Match& match_;
    const Turn& turn_;
    const Air air_;
    const std::atomic<bool>* stop_;
    std::vector<Throw> candidates_;
    std::vector<double> costs_;
};

} // namespace

Throw plan_throw(JobSystem& jobs, const Match& match, const Turn& turn, const Bag& bag,
                 const std::atomic<bool>* stop) {
    Planner planner(jobs, match, turn, stop);
    const std::shared_ptr<const Body>& body = bag.at(suitable_body(match, turn));
    planner.consider(body, Style::RightBackhand);
    if (traits_of(*body).has_style && !is_putt(match, turn)) planner.consider(body, Style::RightForehand);
    Throw meant = planner.choose();
    meant.air = match.air();
    return meant;
}

void play_out(JobSystem& jobs, Match& match) {
    constexpr double turn_s = 20;
    const Bag bag = bag_for(match.def().sport);
    while (const std::optional<Turn> turn = match.turn()) {
        Throw setup = plan_throw(jobs, match, *turn, bag);
        setup.release = as_thrown(setup.release, *setup.body, match.def().skill, match.draw());
        setup.time_s = turn_s * static_cast<double>(match.rulings().size());
        match.add(judge(match, *turn, record(Flight(setup))));
    }
}

} // namespace updraft::sport
