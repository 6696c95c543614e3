#include "analysis/disc_choice.hpp"

#include "analysis/scatter_trial.hpp"
#include "physics/bodies/body_traits.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>
#include <tuple>

namespace updraft::analysis {
namespace {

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
        disc.meant.release = trial.best_release();
        for (std::size_t done = 0; done < question.throws && !monitor.should_stop(); done += piece) {
            const std::size_t count = std::min(piece, question.throws - done);
            // Mirrored draws mostly share their fate, so only the even ones are thrown.
            const std::size_t first_draw = ScatterTrial::tuning_draws + 2 * done;
            for (const Landing& landing : trial.ends(disc.meant.release, count, first_draw, 2))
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
