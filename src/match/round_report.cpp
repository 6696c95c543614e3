#include "match/round_report.hpp"

#include "caddie/lie_map.hpp"
#include "match/default_throws.hpp"
#include "match/tour/events.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace updraft::match {
namespace {

// As the PDGA does, an event takes its difficulty from how its field played, beside that field's ratings.
double field_allowance(const Match& match) {
    const std::optional<TourEntry>& entry = match.def().tour;
    double allowance = 0;
    for (std::size_t rival = 0; entry && rival < entry->field.size(); ++rival) {
        const std::vector<int>& throws = entry->field[rival];
        allowance +=
            (rival_rating(rival, entry->division) -
             rating_of_score(match.course().holes, std::accumulate(throws.begin(), throws.end(), 0))) /
            static_cast<double>(entry->field.size());
    }
    return allowance;
}

} // namespace

struct RoundReporter::Planning {
    Thrower thrower;
    Bodies discs;
    std::optional<caddie::Repertoire> repertoire;
};

double rating_of_score(std::span<const Hole> holes, double throws) {
    double at_925 = 0;
    double at_1025 = 0;
    for (const Hole& hole : holes) {
        at_925 += 2.05 + 0.0125 * hole.length_m();
        at_1025 += 1.65 + 0.0108 * hole.length_m();
    }
    return 925 + 100 * (at_925 - throws) / (at_925 - at_1025);
}

std::optional<int> rating_of_round(const Match& match, int player) {
    constexpr int fewest_holes = 3;
    // The scale is a straight line, which far from the measured ratings would give nonsense.
    constexpr double lowest = 400;
    constexpr double highest = 1150;
    const int first = match.def().first_stage;
    if (match.turn() || match.stage_count() - first < fewest_holes ||
        match.mode().hole(match.course(), first) == nullptr)
        return std::nullopt;
    double throws = 0;
    for (int stage = first; stage < match.stage_count(); ++stage) throws += match.score_so_far(player, stage);
    const double rating =
        rating_of_score(std::span(match.course().holes).subspan(first), throws) + field_allowance(match);
    return static_cast<int>(std::lround(std::clamp(rating, lowest, highest)));
}

RoundReporter::RoundReporter(Thrower thrower, Bodies discs, JobSystem& jobs)
    : planning_(std::make_shared<Planning>(Planning{std::move(thrower), std::move(discs), {}})),
      measuring_(jobs) {}

std::vector<RoundReporter::Measured> RoundReporter::measure(JobSystem& jobs, Planning& planning,
                                                            const Match& match, int stage,
                                                            const ProgressMonitor& monitor) {
    if (!planning.repertoire) planning.repertoire.emplace(jobs, planning.thrower, planning.discs, monitor);
    if (monitor.should_stop()) return {};
    const Hole& hole = match.course().holes.at(stage);
    const caddie::LieMap lies(jobs, *match.world(), hole, *planning.repertoire, match.air(), monitor);
    std::vector<Measured> throws;
    Turn turn{0, stage, hole.tee_m(), hole.basket_m()};
    for (const Ruling& ruling : match.rulings()) {
        if (ruling.player != 0 || ruling.stage != stage) continue;
        // A player who has gone out may have chosen their last lie, and not the one in the ruling.
        if (ruling.thrown) turn.from_m = ruling.thrown->from_m;
        const double expected = lies.throws_from(turn.from_m);
        if (!throws.empty()) throws.back().gain.throws -= expected;
        const Gain::Kind later = turn.is_putt() ? Gain::Kind::Putt : Gain::Kind::Approach;
        const Gain gain{stage, turn.throws_so_far == 0 ? Gain::Kind::Drive : later, expected - ruling.score,
                        glm::distance(turn.from_m, turn.target_m)};
        throws.push_back({gain, turn, ruling});
        turn.from_m = ruling.place_m;
        turn.throws_so_far += static_cast<int>(ruling.score);
    }
    return throws;
}

const RoundReporter::Measured& RoundReporter::best() const {
    return *std::ranges::max_element(throws_, {}, [](const Measured& each) { return each.gain.throws; });
}

std::optional<RoundReport> RoundReporter::update(const Match& match) {
    const std::optional<std::vector<Measured>> hole = measuring_.poll();
    if (hole) throws_.insert(throws_.end(), hole->begin(), hole->end());
    const int stage = throws_.empty() ? match.def().first_stage : throws_.back().gain.stage + 1;
    if (!measuring_.is_busy() && match.score(0, stage))
        measuring_.queue(
            [planning = planning_, match, stage](JobSystem& jobs, const std::atomic<bool>& stop) {
                return measure(jobs, *planning, match, stage, {&stop});
            });
    if (stage < match.stage_count() || match.turn() || std::exchange(has_reported_, true))
        return std::nullopt;

    RoundReport report{.best = best().gain, .worst = best().gain};
    for (const auto& [gain, turn, ruling] : throws_) {
        const double penalty = ruling.is_penalty() ? 1 : 0;
        report.planned_throws += gain.throws + ruling.score;
        report.gains.at(static_cast<std::size_t>(gain.kind)) += gain.throws + penalty;
        report.gains.back() -= penalty;
        if (gain.throws < report.worst.throws) report.worst = gain;
    }
    return report;
}

std::optional<Throw> RoundReporter::best_throw(const Match& match) const {
    const std::optional<RuledThrow>& thrown = best().ruling.thrown;
    return thrown ? std::optional(thrown_again(match, best().turn, *thrown)) : std::nullopt;
}

} // namespace updraft::match
