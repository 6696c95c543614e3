// First contacts are cheap, so they do the searching. They cannot tell a throw that stops from one that rolls
// away, so several unlike throws are kept, and a few attempts to rest decide among them.
#include "analysis/release_tuning.hpp"

#include "core/geometry.hpp"
#include "search/arm.hpp"
#include "search/evolution_strategy.hpp"
#include "search/tidied.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::analysis {
namespace {

using search::Point;
using search::Trial;

class ReleaseTuner {
public:
    explicit ReleaseTuner(ScatterTrial& trial)
        : trial_(trial), wanted_m_(trial.question().target_m - trial.base().from_m),
          ranges_(arm_ranges(*trial.base().body, trial.base().release.speed_mps, heading_deg_of(wanted_m_),
                             most_aside_deg)) {}

    Release run() {
        std::vector<Trial> starts = aimed_starts();
        evaluate(starts, 0, {});
        std::ranges::stable_sort(starts, {}, &Trial::cost);
        starts.resize(100);
        evaluate(starts, 8, {});
        std::vector<Candidate> candidates;
        for (const Trial& start : search::best_apart(starts, 0.12, 6))
            candidates.push_back(tried(start.point, 8));
        std::ranges::stable_sort(candidates, {}, &Candidate::promise);
        candidates.resize(std::min<std::size_t>(candidates.size(), 3));
        for (Candidate& candidate : candidates) {
            const Candidate after = tried(tuned(candidate), 16);
            // The search may have led to a throw that rolls.
            const bool is_much_worse = after.cost > candidate.cost + 0.1;
            candidate = is_much_worse ? std::min(after, tried(candidate.point, 16), is_better) : after;
        }
        return release_at(std::ranges::min(candidates, is_better).point);
    }

private:
    static constexpr double most_aside_deg = 40;
    // The first two of `arm_ranges`.
    static constexpr std::size_t speed_axis = 0;
    static constexpr std::size_t heading_axis = 1;

    struct Candidate {
        Point point;
        glm::dvec2 run_m; // The mean, from the first contact to rest.
        double cost;      // Of where its attempts end.
        double promise;   // The same, if it were aimed short by its run.
    };
    static bool is_better(const Candidate& a, const Candidate& b) { return a.cost < b.cost; }

    double value_at(const Point& point, std::size_t axis) const {
        return std::lerp(ranges_[axis].from, ranges_[axis].to, point[axis]);
    }

    void move_to(double value, std::size_t axis, Point& point) const {
        point[axis] =
            std::clamp((value - ranges_[axis].from) / (ranges_[axis].to - ranges_[axis].from), 0.0, 1.0);
    }

    Release release_at(const Point& point) const {
        const Release& hardest = trial_.base().release;
        Throw setup{.release = hardest};
        for (std::size_t axis = 0; axis < ranges_.size(); ++axis)
            ranges_[axis].set(setup, value_at(point, axis));
        setup.release.spin_rpm = hardest.spin_rpm * setup.release.speed_mps / hardest.speed_mps;
        return tidied(setup.release);
    }

    std::vector<Landing> carries_of(const std::vector<Trial>& trials, std::size_t attempts) {
        std::vector<Release> meant(trials.size());
        std::ranges::transform(trials, meant.begin(),
                               [&](const Trial& trial) { return release_at(trial.point); });
        return trial_.carries(meant, attempts);
    }

    // Launches and hyzers all over their ranges, each corrected in speed and aim as a thrower would.
    std::vector<Trial> aimed_starts() {
        // A thrown disc goes about as far as this power of its speed.
        constexpr double range_exponent = 1.7;
        const double likely_mps = 2 * std::pow(glm::length(wanted_m_), 1 / range_exponent);
        std::vector<Trial> starts(256);
        for (std::size_t index = 0; index < starts.size(); ++index) {
            const Point angles = search::even_point(index, 2);
            starts[index].point = {0, 0.5, angles[0], angles[1]};
            move_to(likely_mps, speed_axis, starts[index].point);
        }
        for (int correction = 0; correction < 3; ++correction) {
            const std::vector<Landing> landings = carries_of(starts, 0);
            for (std::size_t index = 0; index < starts.size(); ++index) {
                Point& point = starts[index].point;
                const glm::dvec2 reached_m = trial_.place_m(landings[index].carry) - trial_.base().from_m;
                const double scale =
                    std::pow(glm::length(wanted_m_) / (glm::length(reached_m) + 0.1), 1 / range_exponent);
                move_to(value_at(point, speed_axis) * std::clamp(scale, 0.7, 1.3), speed_axis, point);
                move_to(value_at(point, heading_axis) +
                            std::remainder(heading_deg_of(wanted_m_) - heading_deg_of(reached_m), 360.0),
                        heading_axis, point);
            }
        }
        return starts;
    }

    // About 0 inside the circle and 1 outside it, with a slope that still leads to a target out of reach.
    double cost_of(const glm::dvec2& lie_m, bool is_sunk) const {
        const double circles = glm::distance(lie_m, trial_.question().target_m) / close_m;
        const double cube = circles * circles * circles;
        return (is_sunk || trial_.is_penalty(lie_m) ? 1.5 : cube / (1 + cube)) + 0.1 * circles;
    }

    void evaluate(std::vector<Trial>& trials, std::size_t attempts, const glm::dvec2& run_m) {
        const std::vector<Landing> landings = carries_of(trials, attempts);
        for (Trial& trial : trials) trial.cost = 0;
        for (std::size_t index = 0; index < landings.size(); ++index)
            trials[index * trials.size() / landings.size()].cost += cost_of(
                trial_.place_m(landings[index].carry) + run_m, landings[index].surface == Surface::Water);
    }

    Candidate tried(const Point& point, std::size_t attempts) {
        const std::vector<Landing> landings = trial_.ends(release_at(point), attempts);
        const double share = 1 / static_cast<double>(attempts);
        Candidate candidate{point, {}, 0, 0};
        for (const Landing& landing : landings)
            candidate.run_m += share * (trial_.place_m(landing.end) - trial_.place_m(landing.carry));
        for (const Landing& landing : landings) {
            candidate.cost += share * cost_of(trial_.place_m(landing.end), landing.outcome == Outcome::Water);
            candidate.promise += share * cost_of(trial_.place_m(landing.end) - candidate.run_m,
                                                 landing.outcome == Outcome::Water);
        }
        // A long run changes with the throw, so it is hard to aim short by.
        candidate.promise = std::min(candidate.cost, candidate.promise + 0.02 * glm::length(candidate.run_m));
        return candidate;
    }

    Point tuned(const Candidate& candidate) {
        constexpr std::size_t population = 16;
        constexpr int generations = 6;
        std::vector<Trial> trials{{candidate.point, 0}};
        evaluate(trials, tuning_draws, candidate.run_m);
        search::EvolutionStrategy strategy(trials.front(), 0.03);
        trials.resize(population);
        for (int generation = 0; generation < generations; ++generation) {
            for (Trial& trial : trials) trial.point = strategy.propose(random_);
            evaluate(trials, tuning_draws, candidate.run_m);
            strategy.learn(trials);
        }
        return strategy.best().point;
    }

    ScatterTrial& trial_;
    glm::dvec2 wanted_m_;
    std::vector<Variation> ranges_;
    QuickRandom random_{1};
};

} // namespace

Release tune_release(ScatterTrial& trial) { return ReleaseTuner(trial).run(); }

} // namespace updraft::analysis
