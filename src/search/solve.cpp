#include "search/evolution_strategy.hpp"

#include <updraft/error.hpp>
#include <updraft/solve.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <span>

namespace updraft {
namespace {

using search::EvolutionStrategy;
using search::Point;
using search::Trial;

constexpr double never_lands = 1e9;
constexpr double close_enough_m = 0.02;

// How many searches go on, and for how many generations.
struct Round {
    std::size_t strategies;
    int generations;
};

class Solver {
public:
    Solver(Volley& volley, const Throw& base, const std::vector<Variation>& variations, const Goal& goal,
           const std::atomic<bool>* stop)
        : volley_(volley), base_(base), variations_(variations), goal_(goal), stop_(stop) {}

    std::vector<Solution> run() {
        std::vector<Trial> found = search_widely();
        // A target behind trees may lie in a narrow valley of cost that one coarse sweep missed.
        for (int again = 0; again < 3 && is_nearly_reached(found.front()); ++again) {
            const std::vector<Trial> more = search_widely();
            found.insert(found.end(), more.begin(), more.end());
            std::ranges::stable_sort(found, {}, &Trial::cost);
        }
        if (goal_.forgiving && found.front().cost < (goal_.target_m ? Goal::tolerance_m : never_lands))
            found.insert(found.begin(), most_forgiving(found));
        return solutions(found);
    }

private:
    bool is_nearly_reached(const Trial& trial) const {
        return goal_.target_m && goal_.effort >= 1 && trial.cost > Goal::tolerance_m / 2 &&
               trial.cost < 3 + 0.1 * glm::length(*goal_.target_m);
    }

    std::size_t scaled(double count) const {
        return static_cast<std::size_t>(std::ceil(count * goal_.effort));
    }

    std::vector<Trial> search_widely() {
        std::vector<Trial> coarse(scaled(goal_.target_m ? 3000 : 12000));
        for (Trial& trial : coarse) {
            trial.point = search::even_point(swept_++, variations_.size());
            // The best throw often lies on a limit, such as full speed, so some points are put there.
            for (double& share : trial.point) share = std::clamp(1.1 * share - 0.05, 0.0, 1.0);
        }
        evaluate(coarse);
        // There is no slope to follow, and each of these flights runs to the time limit.
        if (std::ranges::min(coarse, {}, &Trial::cost).cost >= never_lands) return {coarse.front()};
        const double spacing =
            std::pow(static_cast<double>(coarse.size()),
                     -1 / static_cast<double>(std::max<std::size_t>(variations_.size(), 1)));
        const std::vector<Round> rounds = goal_.target_m ? std::vector<Round>{{16, 8}, {8, 10}, {4, 20}}
                                                         : std::vector<Round>{{32, 10}, {12, 16}, {4, 40}};
        return refine(best_apart(std::move(coarse), spacing), spacing / 2, rounds);
    }

    std::vector<Trial> best_apart(std::vector<Trial> trials, double gap) const {
        std::ranges::stable_sort(trials, {}, &Trial::cost);
        std::vector<Trial> chosen;
        for (const Trial& trial : trials) {
            const auto is_near = [&](const Trial& other) {
                return std::ranges::equal(trial.point, other.point,
                                          [&](double a, double b) { return std::abs(a - b) <= gap; });
            };
            if (std::ranges::none_of(chosen, is_near)) chosen.push_back(trial);
            if (chosen.size() == scaled(32)) break;
        }
        return chosen;
    }

    // Refines the starts side by side, and drops the worse ones from round to round.
    std::vector<Trial> refine(const std::vector<Trial>& starts, double step,
                              const std::vector<Round>& rounds) {
        constexpr std::size_t population = 24;
        std::vector<EvolutionStrategy> strategies;
        strategies.reserve(starts.size());
        for (const Trial& start : starts) strategies.emplace_back(start, step);
        const auto cost_of = [](const EvolutionStrategy& strategy) { return strategy.best().cost; };
        for (const Round& round : rounds) {
            const std::span<EvolutionStrategy> active(
                strategies.data(),
                std::min(scaled(static_cast<double>(round.strategies)), strategies.size()));
            for (int generation = 0; generation < round.generations && !(stop_ && *stop_); ++generation) {
                std::vector<Trial> trials;
                for (const EvolutionStrategy& strategy : active)
                    for (std::size_t i = 0; i < population; ++i)
                        trials.push_back({strategy.propose(random_), 0});
                evaluate(trials);
                for (std::size_t i = 0; i < active.size(); ++i)
                    active[i].learn(std::span(trials).subspan(i * population, population));
            }
            std::ranges::stable_sort(strategies, {}, cost_of);
            if (goal_.target_m && attempts_ == 0 && cost_of(strategies.front()) < close_enough_m) break;
        }
        std::vector<Trial> found;
        found.reserve(strategies.size());
        for (const EvolutionStrategy& strategy : strategies) found.push_back(strategy.best());
        return found;
    }

    Trial most_forgiving(const std::vector<Trial>& exact) {
        attempts_ = 24;
        std::vector<Trial> starts = exact;
        evaluate(starts);
        std::ranges::stable_sort(starts, {}, &Trial::cost);
        std::vector<Trial> best{refine(starts, 0.05, {{3, 6}, {1, 14}}).front()};
        attempts_ = 0;
        if (!goal_.target_m) return best.front();

        // The throw that is meant must still land on the target.
        evaluate(best);
        const Trial polished = refine(best, 0.003, {{1, 15}}).front();
        return polished.cost < Goal::tolerance_m ? polished : exact.front();
    }

    double value_of(const Point& point, std::size_t i) const {
        return std::lerp(variations_[i].from, variations_[i].to, point[i]);
    }

    void describe(const Point& point, Throw& setup) const {
        setup.release = base_.release;
        for (std::size_t i = 0; i < point.size(); ++i) variations_[i].set(setup, value_of(point, i));
    }

    double cost_of(const Landing& landing) const {
        if (!landing.carry) return never_lands;
        // A foul is worth next to nothing, but fouls must still rank among themselves.
        constexpr double foul_share = 1e-3;
        if (!goal_.target_m)
            return -landing.carry->distance_m() * (goal_.tip_first && !landing.tip_first ? foul_share : 1);
        return glm::distance(glm::dvec3(landing.carry->east_m, landing.carry->north_m, landing.up_m),
                             glm::dvec3(*goal_.target_m, goal_.target_up_m.value_or(landing.up_m)));
    }

    // Every point gets the same errors, so that luck cannot rank them.
    void evaluate(std::vector<Trial>& trials) {
        const std::size_t each = attempts_ + 1;
        const auto describe_attempt = [&](std::size_t index, Throw& setup) {
            describe(trials[index / each].point, setup);
            if (goal_.forgiving && index % each > 0)
                setup.release = spread_of(*goal_.forgiving, *setup.body, setup.release.speed_mps)
                                    .attempt(setup.release, index % each - 1);
        };
        const std::vector<Landing> landings =
            volley_.fly(base_, trials.size() * each, describe_attempt, stop_);
        for (std::size_t i = 0; i < trials.size(); ++i) {
            trials[i].cost = attempts_ == 0 || goal_.target_m ? cost_of(landings[i * each]) : 0;
            for (std::size_t attempt = 1; attempt < each; ++attempt)
                trials[i].cost += cost_of(landings[i * each + attempt]) / static_cast<double>(attempts_);
        }
    }

    std::vector<Solution> solutions(const std::vector<Trial>& found) {
        const std::vector<Landing> landings = volley_.fly(
            base_, found.size(),
            [&](std::size_t index, Throw& setup) { describe(found[index].point, setup); }, stop_);
        std::vector<Solution> all;
        for (std::size_t index = 0; index < found.size(); ++index) {
            Solution solution{.setup = base_, .landing = landings[index]};
            describe(found[index].point, solution.setup);
            for (std::size_t i = 0; i < variations_.size(); ++i)
                solution.values.push_back(value_of(found[index].point, i));
            if (goal_.target_m) solution.miss_m = cost_of(solution.landing);
            if (!solution.landing.carry) solution.miss_m = std::numeric_limits<double>::infinity();
            all.push_back(std::move(solution));
        }
        return all;
    }

    Volley& volley_;
    const Throw& base_;
    const std::vector<Variation>& variations_;
    const Goal& goal_;
    const std::atomic<bool>* stop_;
    QuickRandom random_{1};
    std::size_t swept_ = 0;
    std::size_t attempts_ = 0; // Scattered throws for each point, besides the one that is meant.
};

} // namespace

std::vector<Solution> solve(Volley& volley, const Throw& base, const std::vector<Variation>& variations,
                            const Goal& goal, const std::atomic<bool>* stop) {
    Range{0.05, 100, ""}.check(goal.effort, "effort");
    const glm::dvec3 target_m(goal.target_m.value_or(glm::dvec2(0)), goal.target_up_m.value_or(0));
    if (!std::isfinite(glm::length(target_m))) throw InputError("a target must be finite");
    for (const Variation& variation : variations) variation.check();
    return Solver(volley, base, variations, goal, stop).run();
}

} // namespace updraft
