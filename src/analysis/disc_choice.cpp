#include "analysis/disc_choice.hpp"

#include "core/geometry.hpp"
#include "game/aiming.hpp"
#include "game/arm.hpp"
#include "game/sandbox.hpp"
#include "search/evolution_strategy.hpp"
#include "world/bounds.hpp"

#include <updraft/parameters.hpp>

#include <algorithm>
#include <span>

namespace updraft::analysis {
namespace {

using search::EvolutionStrategy;
using search::Point;
using search::Trial;

// Tunes one disc's release on first contacts, which are cheap, and then tries it to rest.
class DiscTrial {
public:
    DiscTrial(JobSystem& jobs, const ChoiceQuestion& question, const std::shared_ptr<const Body>& disc,
              const ProgressMonitor& monitor)
        : volley_(jobs), question_(question), base_(question.base), world_(game::world_of(base_)),
          monitor_(monitor), ranges_(game::arm_ranges(*disc, base_.release.speed_mps,
                                                      heading_deg_of(question.target_m - base_.from_m), 35)) {
        base_.body = disc;
    }

    RankedDisc run() {
        std::vector<Trial> starts(800);
        for (std::size_t index = 0; index < starts.size(); ++index) {
            starts[index].point = search::even_point(index, ranges_.size());
            // The speed comes first, and full speed is often best.
            starts[index].point[0] = std::min(1.25 * starts[index].point[0], 1.0);
        }
        keep_best(starts, 24, 0);
        keep_best(starts, 3, tuning_attempts);
        std::vector<Trial> best = tune(starts, 0.05, 5);
        run_m_ = mean_run_m(best.front().point);
        keep_best(best, 1, tuning_attempts);
        return measure(tune(best, 0.025, 8).front().point);
    }

private:
    static constexpr std::size_t tuning_attempts = 24;
    static constexpr double tuning_rate_hz = 60;

    Release release_at(const Point& point) const {
        Throw setup{.release = base_.release};
        for (std::size_t i = 0; i < ranges_.size(); ++i)
            ranges_[i].set(setup, std::lerp(ranges_[i].from, ranges_[i].to, point[i]));
        setup.release.spin_rpm = base_.release.spin_rpm * setup.release.speed_mps / base_.release.speed_mps;
        return game::tidied(setup.release);
    }

    // With one of the thrower's errors, at another moment of the gusts.
    void scatter(const Release& meant, std::size_t draw, Throw& setup) const {
        const Spread of_skill = spread_of(question_.skill, *base_.body, meant.speed_mps);
        Spread spread = question_.spread.value_or(of_skill);
        // A disc's own sensor cannot tell where it was aimed.
        if (spread.heading_deg == 0) spread.heading_deg = of_skill.heading_deg;
        setup.release = spread.attempt(meant, draw);
        setup.time_s = 7.3 * static_cast<double>(draw);
    }

    glm::dvec2 place_m(const FlightMark& mark) const {
        return base_.from_m + glm::dvec2(mark.east_m, mark.north_m);
    }

    bool is_penalty(const glm::dvec2& lie_m) const {
        return question_.hole ? !is_in_bounds(world_, *question_.hole, lie_m)
                              : world_.surface(lie_m) == Surface::Water;
    }

    // About 0 inside the circle and 1 outside it, with a slope that still leads to a target out of reach.
    double cost_of(const Landing& landing) const {
        if (!landing.carry) return 1e9;
        const glm::dvec2 lie_m =
            place_m(*landing.carry) + (landing.surface == Surface::Wood ? glm::dvec2(0) : run_m_);
        const double circles = glm::distance(lie_m, question_.target_m) / close_m;
        const double cube = circles * circles * circles;
        const bool is_lost = landing.surface == Surface::Water || is_penalty(lie_m);
        return (is_lost ? 1.5 : cube / (1 + cube)) + 0.1 * circles;
    }

    // With no attempts, each is thrown once, just as it is meant.
    void evaluate(std::vector<Trial>& trials, std::size_t attempts) {
        const std::size_t each = std::max<std::size_t>(attempts, 1);
        std::vector<Release> meant;
        meant.reserve(trials.size());
        for (const Trial& trial : trials) meant.push_back(release_at(trial.point));
        const auto describe = [&](std::size_t index, Throw& setup) {
            setup.rate_hz = tuning_rate_hz;
            setup.release = meant[index / each];
            if (attempts > 0) scatter(meant[index / each], index % each, setup);
        };
        const std::vector<Landing> landings =
            volley_.fly(base_, trials.size() * each, describe, {.monitor = monitor_});
        for (Trial& trial : trials) trial.cost = 0;
        for (std::size_t index = 0; index < landings.size(); ++index)
            trials[index / each].cost += cost_of(landings[index]);
    }

    void keep_best(std::vector<Trial>& trials, std::size_t count, std::size_t attempts) {
        evaluate(trials, attempts);
        std::ranges::stable_sort(trials, {}, &Trial::cost);
        trials.resize(count);
    }

    // The best first.
    std::vector<Trial> tune(const std::vector<Trial>& starts, double step, int generations) {
        constexpr std::size_t population = 16;
        std::vector<Trial> tuned;
        for (const Trial& start : starts) {
            EvolutionStrategy strategy(start, step);
            for (int generation = 0; generation < generations; ++generation) {
                std::vector<Trial> trials(population);
                for (Trial& trial : trials) trial.point = strategy.propose(random_);
                evaluate(trials, tuning_attempts);
                strategy.learn(trials);
            }
            tuned.push_back(strategy.best());
        }
        std::ranges::stable_sort(tuned, {}, &Trial::cost);
        return tuned;
    }

    std::vector<Landing> fly_to_rest(const Release& meant, std::size_t first_draw, std::size_t stride,
                                     std::size_t count) {
        const auto describe = [&](std::size_t index, Throw& setup) {
            scatter(meant, first_draw + stride * index, setup);
        };
        return volley_.fly(base_, count, describe, {.until = Until::NearRest, .monitor = monitor_});
    }

    // From the first contact to rest.
    glm::dvec2 mean_run_m(const Point& point) {
        glm::dvec2 sum_m(0);
        for (const Landing& landing : fly_to_rest(release_at(point), 0, 1, tuning_attempts))
            if (landing.carry && landing.end) sum_m += place_m(*landing.end) - place_m(*landing.carry);
        return sum_m / static_cast<double>(tuning_attempts);
    }

    // An odd draw mirrors the even one before it, and mostly shares its fate, so only the even ones are
    // thrown.
    RankedDisc measure(const Point& point) {
        constexpr std::size_t piece = 1000;
        RankedDisc ranked{.meant = base_};
        ranked.meant.release = release_at(point);
        for (std::size_t done = 0; done < question_.throws && !monitor_.should_stop(); done += piece) {
            monitor_.report(static_cast<double>(done) / static_cast<double>(question_.throws));
            for (const Landing& landing : fly_to_rest(ranked.meant.release, tuning_attempts + 2 * done, 2,
                                                      std::min(piece, question_.throws - done)))
                count(landing, ranked);
        }
        for (double* sum : {&ranked.close_share, &ranked.penalty_share, &ranked.mean_miss_m})
            *sum /= static_cast<double>(question_.throws);
        return ranked;
    }

    void count(const Landing& landing, RankedDisc& ranked) const {
        const glm::dvec2 end_m = place_m(landing.end.value_or(FlightMark()));
        const bool is_lost = landing.outcome == Outcome::Water || is_penalty(end_m);
        const double miss_m = glm::distance(end_m, question_.target_m);
        ranked.attempts.push_back({end_m, is_lost});
        ranked.close_share += !is_lost && landing.outcome != Outcome::Timeout && miss_m <= close_m ? 1 : 0;
        ranked.penalty_share += is_lost ? 1 : 0;
        ranked.mean_miss_m += miss_m;
    }

    Volley volley_;
    const ChoiceQuestion& question_;
    Throw base_;
    const World& world_;
    ProgressMonitor monitor_;
    std::vector<Variation> ranges_;
    glm::dvec2 run_m_{0};
    QuickRandom random_{1};
};

} // namespace

std::vector<RankedDisc> rank_discs(JobSystem& jobs, const BagDiscs& bag, const ChoiceQuestion& question,
                                   const ProgressMonitor& monitor) {
    ChoiceQuestion::speed_range.check(question.base.release.speed_mps, "the top speed");
    std::vector<RankedDisc> ranked;
    const auto share_done = [&](std::size_t discs) {
        return static_cast<double>(discs) / static_cast<double>(bag.size());
    };
    for (std::size_t index = 0; index < bag.size() && !monitor.should_stop(); ++index)
        ranked.push_back(
            DiscTrial(jobs, question, bag[index].body, monitor.part(share_done(index), share_done(index + 1)))
                .run());
    // A penalty throw is worth about this much ground. It settles ties, as when no disc gets close.
    constexpr double penalty_m = 50;
    std::ranges::stable_sort(ranked, {}, [](const RankedDisc& disc) {
        return std::pair(-disc.close_share, disc.mean_miss_m + penalty_m * disc.penalty_share);
    });
    return ranked;
}

} // namespace updraft::analysis
