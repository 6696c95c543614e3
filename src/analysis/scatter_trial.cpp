#include "analysis/scatter_trial.hpp"

#include "core/geometry.hpp"
#include "search/arm.hpp"
#include "search/search.hpp"
#include "search/tidied.hpp"
#include "world/bounds.hpp"
#include "world/world_of.hpp"

#include <vector>

namespace updraft::analysis {
namespace {

using search::Candidate;

std::vector<Variation> ranges_of(const ScatterTrial& trial) {
    constexpr double most_aside_deg = 40;
    const Release& top = trial.base.release;
    const double heading_deg = heading_deg_of(trial.question.target_m - trial.base.from_m);
    std::vector<Variation> ranges = arm_ranges(*trial.base.body, top.speed_mps, heading_deg, most_aside_deg);
    // The last range finishes the release, with this thrower's spin for its speed.
    ranges.back().set = [set = ranges.back().set, top](Throw& setup, double value) {
        set(setup, value);
        setup.release.spin_rpm = top.spin_rpm * setup.release.speed_mps / top.speed_mps;
        setup.release = tidied(setup.release);
    };
    return ranges;
}

// Turns the throw that is meant into an attempt at it. An odd draw mirrors the even one before it.
void make_attempt(const ChoiceQuestion& question, std::size_t draw, Throw& setup) {
    const Spread of_skill = spread_of(question.skill, *setup.body, setup.release.speed_mps);
    Spread spread = question.spread.value_or(of_skill);
    // A disc's own sensor cannot tell where it was aimed.
    if (spread.heading_deg == 0) spread.heading_deg = of_skill.heading_deg;
    setup.release = spread.attempt(setup.release, draw);
    setup.time_s = 7.3 * static_cast<double>(draw);
}

// The cost is about 0 inside the circle and 1 outside it. Its slope still leads to a target out of reach.
double cost_of(const ScatterTrial& trial, const Landing& landing, const glm::dvec2& run_m) {
    const glm::dvec2 lie_m = landing.end ? trial.place_m(landing.end) : trial.place_m(landing.carry) + run_m;
    const bool is_sunk = landing.end ? landing.outcome == Outcome::Water : landing.surface == Surface::Water;
    const double circles = glm::distance(lie_m, trial.question.target_m) / close_m;
    const double cube = circles * circles * circles;
    return (is_sunk || trial.is_penalty(lie_m) ? 1.5 : cube / (1 + cube)) + 0.1 * circles;
}

// A throw that is flown only to its first contact goes in coarse steps, and is supposed to run on by `run_m`.
// A single attempt is thrown just as it is meant, in the mean wind.
search::Judge judge_of(const ScatterTrial& trial, Until until, std::size_t attempts,
                       const glm::dvec2& run_m = {}) {
    const auto cost = [=, &trial](std::size_t count, const Volley::Describe& describe) {
        std::vector<double> costs;
        for (const Landing& landing :
             Volley(trial.jobs).fly({}, count, describe, {.until = until, .monitor = trial.monitor}))
            costs.push_back(cost_of(trial, landing, run_m));
        return costs;
    };
    const auto scatter = [=, &trial](std::size_t draw, Throw& setup) {
        if (until == Until::Carry) setup.rate_hz = 60;
        if (attempts == 1)
            setup.air.gust = 0;
        else
            make_attempt(trial.question, draw, setup);
    };
    return {cost, scatter, attempts};
}

glm::dvec2 mean_run_m(const ScatterTrial& trial, const Release& meant) {
    constexpr std::size_t attempts = 4;
    glm::dvec2 total_m(0);
    for (const Landing& landing : trial.ends(meant, attempts))
        total_m += trial.place_m(landing.end) - trial.place_m(landing.carry);
    return total_m / static_cast<double>(attempts);
}

} // namespace

// First contacts are cheap, so they do the searching. They cannot tell a throw that stops from one that rolls
// away, so several unlike throws are kept, and attempts to rest decide among them.
Release ScatterTrial::best_release() const {
    constexpr double least_gap = 0.12; // Throws that are nearer in every range count as one.
    search::Search search(ranges_of(*this), monitor);
    const search::Judge as_meant = judge_of(*this, Until::Carry, 1);
    std::vector<Candidate> found = search.rank(search.spread_evenly(base, 1000), as_meant);
    found = search.refine(search::best_apart(found, least_gap, 24), as_meant,
                          {.step = 0.04, .rounds = {{24, 3}}, .population = 12});
    found = search::best_apart(search.rank(found, judge_of(*this, Until::Carry, 16)), least_gap, 4);
    for (Candidate& finalist : found) {
        const glm::dvec2 run_m = mean_run_m(*this, search.throw_of(finalist).release);
        const search::Judge judge = judge_of(*this, Until::Carry, 16, run_m);
        const search::Refinement plan{.step = 0.03, .rounds = {{1, 5}}, .population = 12};
        finalist = search.refine(search.rank({finalist}, judge), judge, plan).front();
    }
    return search.throw_of(search.race(found, judge_of(*this, Until::NearRest, 8), 2)).release;
}

std::vector<Landing> ScatterTrial::ends(const Release& meant, std::size_t count, std::size_t first_draw,
                                        std::size_t stride) const {
    const auto describe = [&](std::size_t index, Throw& setup) {
        setup.release = meant;
        make_attempt(question, first_draw + stride * index, setup);
    };
    return Volley(jobs).fly(base, count, describe, {.until = Until::NearRest, .monitor = monitor});
}

glm::dvec2 ScatterTrial::place_m(const std::optional<FlightMark>& mark) const {
    return base.from_m + (mark ? glm::dvec2(mark->east_m, mark->north_m) : glm::dvec2(0));
}

bool ScatterTrial::is_penalty(const glm::dvec2& lie_m) const {
    const World& world = world_of(base);
    return question.hole ? !is_in_bounds(world, *question.hole, lie_m)
                         : world.surface(lie_m) == Surface::Water;
}

} // namespace updraft::analysis
