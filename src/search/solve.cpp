#include "search/evolution_strategy.hpp"
#include "search/goal_score.hpp"

#include <updraft/solve.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace updraft {
namespace {

using search::EvolutionStrategy;
using search::GoalScore;
using search::never_lands;
using search::Point;
using search::Trial;

// How many searches go on, and for how many generations.
struct Round {
    std::size_t strategies;
    int generations;
};

// Contact can turn the last digit into metres, so what is tried is what can be printed and typed.
double to_six_digits(double value) {
    const double scale = std::pow(10, 5 - std::floor(std::log10(std::max(std::abs(value), 1e-3))));
    return std::round(value * scale) / scale;
}

// Empty if a variation changes it. A caller's own variation may do so under any name, so each is tried.
std::optional<double> fixed_heading_deg(Throw setup, const std::vector<Variation>& variations) {
    for (const Variation& variation : variations) {
        variation.set(setup, variation.from);
        const double first_deg = setup.release.heading_deg;
        variation.set(setup, variation.to);
        if (setup.release.heading_deg != first_deg) return std::nullopt;
    }
    return setup.release.heading_deg;
}

class Solver {
public:
    Solver(Volley& volley, const Throw& base, const std::vector<Variation>& variations, const Goal& goal,
           const ProgressMonitor& monitor)
        : volley_(volley), base_(base), variations_(variations), goal_(goal), monitor_(monitor),
          heading_deg_(fixed_heading_deg(base, variations)),
          wanted_until_(goal.holes_out || goal.until != Until::Carry ? Until::Rest : Until::Carry) {}

    std::vector<Solution> run() {
        std::vector<Trial> found;
        // A target behind trees may lie in a narrow valley of cost that one coarse sweep missed.
        for (pass_ = 0; pass_ == 0 || (pass_ < most_passes && is_worth_another_pass(found.front()));
             ++pass_) {
            const std::vector<Trial> more = search_once();
            found.insert(found.end(), more.begin(), more.end());
            std::ranges::stable_sort(found, {}, &Trial::cost);
        }
        if (goal_.forgiving && found.front().cost < (goal_.target_m ? Goal::tolerance_m : 0) &&
            !monitor_.should_stop())
            found.insert(found.begin(), most_forgiving(found));
        if (monitor_.should_stop()) found.resize(1);
        return solutions(found);
    }

private:
    static constexpr int most_passes = 4;

    bool is_worth_another_pass(const Trial& best) const {
        if (monitor_.should_stop() || best.cost >= never_lands) return false;
        if (goal_.target_m && best.cost <= Goal::tolerance_m / 2) return false;
        // A roller may get where no throw that was aimed by its carry does.
        if (pass_ == 1 && wanted_until_ == Until::Rest && !goal_.holes_out)
            return !goal_.target_m || best.cost < 10 + 0.4 * glm::length(*goal_.target_m);
        return goal_.target_m && goal_.effort >= 1 && best.cost < 3 + 0.1 * glm::length(*goal_.target_m);
    }

    std::size_t scaled(double count) const {
        return static_cast<std::size_t>(std::ceil(count * goal_.effort));
    }

    // Flying on to rest is dear. So every other pass aims the carry first, and only corrects that for the
    // run.
    std::vector<Trial> search_once() {
        const bool aims_carry = wanted_until_ == Until::Carry || goal_.holes_out || pass_ % 2 == 0;
        until_ = aims_carry ? Until::Carry : Until::Rest;
        std::vector<Trial> found = search_widely();
        if (until_ == wanted_until_) return found;
        until_ = wanted_until_;
        evaluate(found);
        std::ranges::stable_sort(found, {}, &Trial::cost);
        // No run on the ground makes up for a flight that passes wide of a basket.
        if (goal_.holes_out && found.front().cost > 2) return found;
        return refine(found, goal_.holes_out ? 0.002 : 0.015, {{6, 4}, {3, 8}, {2, 10}});
    }

    std::vector<Trial> search_widely() {
        std::vector<Trial> coarse(scaled(until_ == Until::Rest ? 1500 : (goal_.target_m ? 3000 : 12000)));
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
        std::vector<Round> rounds{{16, 8}, {8, 10}, {4, 20}};
        if (!goal_.target_m) rounds = {{32, 10}, {12, 16}, {4, 40}};
        if (until_ == Until::Rest) rounds = {{8, 6}, {4, 10}, {2, 14}};
        return refine(search::best_apart(std::move(coarse), spacing, scaled(32)), spacing / 2, rounds);
    }

    // Refines the starts side by side, and drops the worse ones from round to round.
    std::vector<Trial> refine(const std::vector<Trial>& starts, double step,
                              const std::vector<Round>& rounds) {
        constexpr std::size_t population = 24;
        std::vector<EvolutionStrategy> strategies;
        strategies.reserve(starts.size());
        for (const Trial& start : starts) strategies.emplace_back(start, step);
        const auto cost_of = [](const EvolutionStrategy& strategy) { return strategy.best().cost; };
        const auto is_close_enough = [&](const EvolutionStrategy& strategy) {
            return goal_.target_m && attempts_ == 0 &&
                   cost_of(strategy) < (until_ == Until::Rest ? 0.1 : 0.02);
        };
        for (const Round& round : rounds) {
            const std::span<EvolutionStrategy> active(
                strategies.data(),
                std::min(scaled(static_cast<double>(round.strategies)), strategies.size()));
            for (int generation = 0; generation < round.generations && !monitor_.should_stop();
                 ++generation) {
                if (until_ == Until::Rest && std::ranges::any_of(active, is_close_enough)) break;
                std::vector<Trial> trials;
                for (const EvolutionStrategy& strategy : active)
                    for (std::size_t i = 0; i < population; ++i)
                        trials.push_back({strategy.propose(random_), 0});
                evaluate(trials);
                for (std::size_t i = 0; i < active.size(); ++i)
                    active[i].learn(std::span(trials).subspan(i * population, population));
            }
            std::ranges::stable_sort(strategies, {}, cost_of);
            if (is_close_enough(strategies.front())) break;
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
        const auto [low, high] = std::minmax(variations_[i].from, variations_[i].to);
        const double value = std::lerp(variations_[i].from, variations_[i].to, point[i]);
        return wanted_until_ == Until::Rest ? std::clamp(to_six_digits(value), low, high) : value;
    }

    void describe(const Point& point, Throw& setup) const {
        setup.release = base_.release;
        for (std::size_t i = 0; i < point.size(); ++i) variations_[i].set(setup, value_of(point, i));
    }

    struct Flown {
        std::vector<Landing> landings;
        std::vector<GoalScore> scores;

        double cost(std::size_t index) const { return scores[index].cost(landings[index]); }
    };

    Flown fly(std::size_t count, const Volley::Describe& describe_throw, const ProgressMonitor& monitor) {
        Flown flown{{}, std::vector(count, GoalScore(goal_, heading_deg_))};
        Volley::Options options{.until = until_, .monitor = monitor};
        if (search::needs_path(goal_))
            options.trace = [&](std::size_t index, const glm::dvec3& position_m) {
                flown.scores[index].follow(position_m);
            };
        // The place of release may be one of the variations.
        const auto describe_and_score = [&](std::size_t index, Throw& setup) {
            describe_throw(index, setup);
            flown.scores[index].release_from(setup);
        };
        flown.landings = volley_.fly(base_, count, describe_and_score, options);
        return flown;
    }

    // The share of the most work that the search may take. Most end long before that.
    void report_progress(std::size_t throws) {
        const double most_throws =
            (goal_.target_m ? 11000.0 * most_passes : 28000) + (goal_.forgiving ? 20000 : 0);
        throws_flown_ += throws;
        monitor_.report(static_cast<double>(throws_flown_) / (most_throws * goal_.effort));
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
        const Flown flown = fly(trials.size() * each, describe_attempt, monitor_);
        for (std::size_t i = 0; i < trials.size(); ++i) {
            trials[i].cost = attempts_ == 0 || goal_.target_m ? flown.cost(i * each) : 0;
            for (std::size_t attempt = 1; attempt < each; ++attempt)
                trials[i].cost += flown.cost(i * each + attempt) / static_cast<double>(attempts_);
        }
        report_progress(flown.landings.size());
    }

    // These are flown even after the deadline, so that the best so far can be reported.
    std::vector<Solution> solutions(const std::vector<Trial>& found) {
        const Flown flown =
            fly(found.size(), [&](std::size_t index, Throw& setup) { describe(found[index].point, setup); },
                {monitor_.stop});
        std::vector<Solution> all;
        for (std::size_t index = 0; index < found.size(); ++index) {
            Solution solution{.setup = base_, .landing = flown.landings[index]};
            describe(found[index].point, solution.setup);
            for (std::size_t i = 0; i < variations_.size(); ++i)
                solution.values.push_back(value_of(found[index].point, i));
            flown.scores[index].measure(solution);
            all.push_back(std::move(solution));
        }
        return all;
    }

    Volley& volley_;
    const Throw& base_;
    const std::vector<Variation>& variations_;
    const Goal& goal_;
    const ProgressMonitor& monitor_;
    const std::optional<double> heading_deg_;
    const Until wanted_until_;
    Until until_ = Until::Carry; // Of the stage that is running.
    int pass_ = 0;
    std::size_t throws_flown_ = 0;
    QuickRandom random_{1};
    std::size_t swept_ = 0;
    std::size_t attempts_ = 0; // Scattered throws for each point, besides the one that is meant.
};

} // namespace

std::vector<Solution> solve(Volley& volley, const Throw& base, const std::vector<Variation>& variations,
                            const Goal& goal, const ProgressMonitor& monitor) {
    search::check_goal(goal);
    for (const Variation& variation : variations) variation.check();
    return Solver(volley, base, variations, goal, monitor).run();
}

} // namespace updraft
