// First contacts are cheap, so they do the searching. They cannot tell a throw that stops from one that rolls
// away, so several unlike throws are kept, and a few attempts to rest decide among them.
#include "analysis/release_tuning.hpp"

#include "core/geometry.hpp"
#include "search/arm.hpp"
#include "search/guess.hpp"
#include "search/search.hpp"
#include "search/tidied.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::analysis {
namespace {

using search::Candidate;

// The ranges begin with the speed and the heading.
std::vector<Variation> ranges_of(const Throw& hardest, double heading_deg) {
    constexpr double most_aside_deg = 40;
    const Release& top = hardest.release;
    std::vector<Variation> ranges = arm_ranges(*hardest.body, top.speed_mps, heading_deg, most_aside_deg);
    // The last range finishes the release, with this thrower's spin for its speed.
    ranges.back().set = [set = ranges.back().set, top](Throw& setup, double value) {
        set(setup, value);
        setup.release.spin_rpm = top.spin_rpm * setup.release.speed_mps / top.speed_mps;
        setup.release = tidied(setup.release);
    };
    return ranges;
}

class ReleaseTuner {
public:
    explicit ReleaseTuner(const ScatterTrial& trial)
        : trial_(trial), coarse_(trial.base), wanted_m_(trial.question.target_m - trial.base.from_m),
          ranges_(ranges_of(trial.base, heading_deg_of(wanted_m_))), search_(ranges_, trial.monitor) {
        coarse_.rate_hz = 60;
    }

    Release run() {
        std::vector<Candidate> starts = search_.rank(aimed_starts(), {carry_cost({}), without_gusts});
        starts.resize(100);
        std::vector<Finalist> finalists;
        for (const Candidate& start : search::best_apart(search_.rank(starts, judge(8, {})), 0.12, 6))
            finalists.push_back(flown_to_rest(start, 8));
        std::ranges::stable_sort(finalists, {}, &Finalist::promise);
        finalists.resize(std::min<std::size_t>(finalists.size(), 3));
        for (Finalist& finalist : finalists) {
            const search::Judge short_by_run = judge(tuning_draws, finalist.run_m);
            const std::vector<Candidate> tuned =
                search_.refine(search_.rank({finalist.candidate}, short_by_run), short_by_run,
                               {.step = 0.03, .rounds = {{1, 6}}, .population = 16});
            const Finalist after = flown_to_rest(tuned.front(), 16);
            // The search may have led to a throw that rolls.
            const bool is_much_worse = after.cost > finalist.cost + 0.1;
            finalist = is_much_worse ? std::ranges::min(after, flown_to_rest(finalist.candidate, 16), {},
                                                        &Finalist::cost)
                                     : after;
        }
        return release_of(std::ranges::min(finalists, {}, &Finalist::cost).candidate);
    }

private:
    struct Finalist {
        Candidate candidate;
        glm::dvec2 run_m; // The mean run from the first contact to rest.
        double cost;      // The mean cost of the places where its attempts end.
        double promise;   // That cost, if the throw were aimed short by its run.
    };

    static void without_gusts(std::size_t /*draw*/, Throw& setup) { setup.air.gust = 0; }

    Release release_of(const Candidate& candidate) const {
        Throw setup;
        search_.describe(candidate, setup);
        return setup.release;
    }

    // Launches and hyzers all over their ranges, each corrected in speed and aim as a thrower would.
    std::vector<Candidate> aimed_starts() const {
        const Variation& speeds = ranges_[0];
        const Variation& headings = ranges_[1];
        const auto share_of = [](double value, const Variation& range) {
            return std::clamp((value - range.from) / (range.to - range.from), 0.0, 1.0);
        };
        const double likely_mps = 2 * std::pow(glm::length(wanted_m_), 1 / search::range_exponent);
        std::vector<Candidate> starts(256);
        for (std::size_t index = 0; index < starts.size(); ++index) {
            const search::Vector angles = search::even_point(index, 2);
            starts[index] = {&coarse_, {share_of(likely_mps, speeds), 0.5, angles[0], angles[1]}};
        }
        for (int correction = 0; correction < 3; ++correction) {
            const std::vector<Landing> landings =
                trial_.fly(starts.size(), [&](std::size_t index, Throw& setup) {
                    search_.describe(starts[index], setup);
                    without_gusts(0, setup);
                });
            for (std::size_t index = 0; index < starts.size(); ++index) {
                search::Vector& shares = starts[index].shares;
                const auto [turn_deg, speed_factor] =
                    search::correction_for(wanted_m_, trial_.place_m(landings[index].carry) - coarse_.from_m);
                shares[0] = share_of(std::lerp(speeds.from, speeds.to, shares[0]) * speed_factor, speeds);
                shares[1] = share_of(std::lerp(headings.from, headings.to, shares[1]) + turn_deg, headings);
            }
        }
        return starts;
    }

    // The cost is about 0 inside the circle and 1 outside it. Its slope still leads to a target out of reach.
    double cost_of(const glm::dvec2& lie_m, bool is_sunk) const {
        const double circles = glm::distance(lie_m, trial_.question.target_m) / close_m;
        const double cube = circles * circles * circles;
        return (is_sunk || trial_.is_penalty(lie_m) ? 1.5 : cube / (1 + cube)) + 0.1 * circles;
    }

    // Each throw is supposed to end `run_m` beyond its first contact.
    search::Cost carry_cost(const glm::dvec2& run_m) const {
        return [this, run_m](std::size_t count, const Volley::Describe& describe) {
            std::vector<double> costs;
            for (const Landing& landing : trial_.fly(count, describe))
                costs.push_back(
                    cost_of(trial_.place_m(landing.carry) + run_m, landing.surface == Surface::Water));
            return costs;
        };
    }

    search::Judge judge(std::size_t attempts, const glm::dvec2& run_m) const {
        return {carry_cost(run_m), [this](std::size_t draw, Throw& setup) { trial_.scatter(draw, setup); },
                attempts};
    }

    Finalist flown_to_rest(const Candidate& candidate, std::size_t attempts) const {
        const std::vector<Landing> landings = trial_.ends(release_of(candidate), attempts);
        const double share = 1 / static_cast<double>(attempts);
        Finalist finalist{candidate, {}, 0, 0};
        for (const Landing& landing : landings)
            finalist.run_m += share * (trial_.place_m(landing.end) - trial_.place_m(landing.carry));
        for (const Landing& landing : landings) {
            const bool is_sunk = landing.outcome == Outcome::Water;
            finalist.cost += share * cost_of(trial_.place_m(landing.end), is_sunk);
            finalist.promise += share * cost_of(trial_.place_m(landing.end) - finalist.run_m, is_sunk);
        }
        // A long run changes with the throw, so it is hard to aim short by.
        finalist.promise = std::min(finalist.cost, finalist.promise + 0.02 * glm::length(finalist.run_m));
        return finalist;
    }

    const ScatterTrial& trial_;
    Throw coarse_;
    glm::dvec2 wanted_m_;
    std::vector<Variation> ranges_;
    search::Search search_;
};

} // namespace

Release tune_release(const ScatterTrial& trial) { return ReleaseTuner(trial).run(); }

} // namespace updraft::analysis
