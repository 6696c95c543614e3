#include "analysis/disc_choice.hpp"

#include "core/geometry.hpp"
#include "physics/bodies/body_traits.hpp"
#include "search/arm.hpp"
#include "search/search.hpp"
#include "search/tidied.hpp"
#include "world/bounds.hpp"
#include "world/world_of.hpp"

#include <updraft/volley.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>
#include <tuple>

namespace updraft::analysis {
namespace {

// A trial is one disc's throws at a target, with a thrower's errors and in changing gusts.
struct ScatterTrial {
    // `best_release` uses only the draws below this.
    static constexpr std::size_t tuning_draws = 24;

    JobSystem& jobs;
    const ChoiceQuestion& question;
    Throw base; // This is the question's base, with this disc.
    const ProgressMonitor& monitor;

    // Returns a mark's place in the world. A throw with no such mark counts as one that went nowhere.
    glm::dvec2 place_m(const std::optional<FlightMark>& mark) const {
        return base.from_m + (mark ? glm::dvec2(mark->east_m, mark->north_m) : glm::dvec2(0));
    }
    bool is_penalty(const glm::dvec2& lie_m) const {
        const World& world = world_of(base);
        return question.hole ? !is_partly_in_bounds(world, *question.hole, lie_m, base.body->size_m() / 2)
                             : world.surface(lie_m) == Surface::Water;
    }
};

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

// Flies attempts at a release until they have all but stopped.
std::vector<Landing> ends_of(const ScatterTrial& trial, const Release& meant, std::size_t count,
                             std::size_t first_draw = 0, std::size_t stride = 1) {
    const auto describe = [&](std::size_t index, Throw& setup) {
        setup.release = meant;
        make_attempt(trial.question, first_draw + stride * index, setup);
    };
    return Volley(trial.jobs)
        .fly(trial.base, count, describe, {.until = Until::NearRest, .monitor = trial.monitor});
}

glm::dvec2 mean_run_m(const ScatterTrial& trial, const Release& meant) {
    constexpr std::size_t attempts = 4;
    glm::dvec2 total_m(0);
    for (const Landing& landing : ends_of(trial, meant, attempts))
        total_m += trial.place_m(landing.end) - trial.place_m(landing.carry);
    return total_m / static_cast<double>(attempts);
}

// Finds the speed, aim, launch and hyzer that bring the most attempts to rest near the target.
// First contacts are cheap, so they do the searching. They cannot tell a throw that stops from one that rolls
// away, so several unlike throws are kept, and attempts to rest decide among them.
Release best_release(const ScatterTrial& trial) {
    constexpr double least_gap = 0.12; // Throws that are nearer in every range count as one.
    search::Search search(ranges_of(trial), trial.monitor);
    const search::Judge as_meant = judge_of(trial, Until::Carry, 1);
    std::vector<Candidate> found = search.rank(search.spread_evenly(trial.base, 1000), as_meant);
    found = search.refine(search::best_apart(found, least_gap, 24), as_meant,
                          {.step = 0.04, .rounds = {{24, 3}}, .population = 12});
    found = search::best_apart(search.rank(found, judge_of(trial, Until::Carry, 16)), least_gap, 4);
    for (Candidate& finalist : found) {
        const glm::dvec2 run_m = mean_run_m(trial, search.throw_of(finalist).release);
        const search::Judge judge = judge_of(trial, Until::Carry, 16, run_m);
        const search::Refinement plan{.step = 0.03, .rounds = {{1, 5}}, .population = 12};
        finalist = search.refine(search.rank({finalist}, judge), judge, plan).front();
    }
    return search.throw_of(search.race(found, judge_of(trial, Until::NearRest, 8), 2)).release;
}

void count_attempt(const ScatterTrial& trial, const Landing& landing, RankedDisc& ranked) {
    const glm::dvec2 end_m = trial.place_m(landing.end);
    const bool is_lost = landing.outcome == Outcome::Water || trial.is_penalty(end_m);
    const double miss_m = glm::distance(end_m, trial.question.target_m);
    ranked.attempts.push_back({end_m, is_lost});
    ranked.close_share += !is_lost && landing.outcome != Outcome::Timeout && miss_m <= close_m ? 1 : 0;
    ranked.penalty_share += is_lost ? 1 : 0;
    ranked.mean_miss_m += miss_m;
}

// Every disc may get close, or none may. Such a tie goes to the disc that leaves the shortest way to go, and
// then to the slower disc.
auto order_of(const RankedDisc& disc) {
    constexpr double penalty_m = 50; // A penalty throw is worth about this far.
    constexpr double matters_m = 3;
    return std::tuple(
        -disc.close_share, std::floor((disc.mean_miss_m + penalty_m * disc.penalty_share) / matters_m),
        traits_of(*disc.meant.body).flight_numbers.value.value_or(FlightNumbers()).speed, disc.mean_miss_m);
}

} // namespace

std::vector<RankedDisc> rank_discs(JobSystem& jobs, const BagDiscs& bag, const ChoiceQuestion& question,
                                   const ProgressMonitor& monitor) {
    ChoiceQuestion::speed_range.check(question.base.release.speed_mps, "the top speed");
    std::atomic<std::size_t> thrown = 0;
    const std::thread::id caller = std::this_thread::get_id();
    std::vector<RankedDisc> ranked(bag.size());
    jobs.for_each(bag.size(), [&](std::size_t index) {
        constexpr std::size_t piece = 1000;
        ScatterTrial trial{jobs, question, question.base, monitor};
        trial.base.body = bag[index].body;
        RankedDisc& disc = ranked[index] = {trial.base};
        if (monitor.should_stop()) return;
        disc.meant.release = best_release(trial);
        for (std::size_t done = 0; done < question.throws && !monitor.should_stop(); done += piece) {
            const std::size_t count = std::min(piece, question.throws - done);
            // Mirrored draws mostly share their fate, so only the even ones are thrown.
            const std::size_t first_draw = ScatterTrial::tuning_draws + 2 * done;
            for (const Landing& landing : ends_of(trial, disc.meant.release, count, first_draw, 2))
                count_attempt(trial, landing, disc);
            const double share =
                static_cast<double>(thrown += count) / static_cast<double>(bag.size() * question.throws);
            if (std::this_thread::get_id() == caller) monitor.report(share);
        }
        for (double* sum : {&disc.close_share, &disc.penalty_share, &disc.mean_miss_m})
            *sum /= static_cast<double>(question.throws);
    });
    std::ranges::stable_sort(ranked, {}, order_of);
    return ranked;
}

} // namespace updraft::analysis
