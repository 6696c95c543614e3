#include "analysis/disc_choice.hpp"

#include "caddie/shot_search.hpp"
#include "world/world_of.hpp"

#include <algorithm>

namespace updraft::analysis {
namespace {

void measure(const caddie::Situation& situation, const caddie::Shot& shot, const ChoiceQuestion& question,
             RankedDisc& disc) {
    constexpr std::size_t first_draw = 1000; // The search uses only draws below this.
    constexpr std::size_t piece = 2000;
    for (std::size_t done = 0; done < question.throws && !situation.monitor.should_stop(); done += piece) {
        const auto attempts = attempt_shots(situation, {&shot, 1}, Until::NearRest, first_draw + done,
                                            std::min(piece, question.throws - done));
        disc.attempts.insert(disc.attempts.end(), attempts.front().begin(), attempts.front().end());
    }
    for (const caddie::Attempt& attempt : disc.attempts) {
        const double miss_m = glm::distance(attempt.end_m, question.target_m);
        disc.expected_throws += attempt.throws;
        disc.close_share += !attempt.is_penalty && miss_m <= close_m ? 1 : 0;
        disc.penalty_share += attempt.is_penalty ? 1 : 0;
        disc.mean_miss_m += miss_m;
    }
    for (double* sum : {&disc.expected_throws, &disc.close_share, &disc.penalty_share, &disc.mean_miss_m})
        *sum /= static_cast<double>(question.throws);
}

} // namespace

std::vector<RankedDisc> rank_discs(JobSystem& jobs, const BagDiscs& bag, const ChoiceQuestion& question,
                                   const ProgressMonitor& monitor) {
    const std::shared_ptr<const World> world(question.base.surroundings, &world_of(question.base));
    const Hole hole =
        question.hole.value_or(Hole{.line_m = {question.base.from_m, question.target_m}, .bounds_m = 1e9});
    const caddie::Repertoire repertoire(jobs, question.thrower, bodies_in(bag), monitor);
    const caddie::LieMap lies(jobs, *world, hole, repertoire, question.base.air, monitor);
    const caddie::Situation situation{
        jobs, repertoire, world, hole, lies, question.base.air, question.base.from_m, monitor};
    std::vector<RankedDisc> ranked;
    for (std::size_t index = 0; index < bag.size() && !monitor.should_stop(); ++index) {
        const caddie::Shot shot = find_shot_with(situation, index);
        RankedDisc disc{.meant = situation.throw_of(shot),
                        .is_roller = shot.is_roller,
                        .fanciness = repertoire.fanciness(shot, situation.from_m)};
        disc.meant.air = question.base.air;
        measure(situation, shot, question, disc);
        // A golfer putts from this near, and the search only lays up.
        if (glm::distance(situation.from_m, question.target_m) < longest_putt_m)
            disc.expected_throws = lies.throws_from(situation.from_m);
        ranked.push_back(std::move(disc));
        monitor.report(static_cast<double>(ranked.size()) / static_cast<double>(bag.size()));
    }
    std::ranges::stable_sort(ranked, {}, &RankedDisc::expected_throws);
    const auto advised = std::ranges::min_element(
        ranked, {}, [](const RankedDisc& disc) { return disc.expected_throws + disc.fanciness; });
    if (advised != ranked.end()) std::rotate(ranked.begin(), advised, advised + 1);
    return ranked;
}

} // namespace updraft::analysis
