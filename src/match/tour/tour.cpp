#include "match/tour/tour.hpp"

#include "match/round_report.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace updraft::match {
namespace {

// The player's score comes first, and stays ahead of its equals.
template <class IsBetter>
std::vector<Placing> ranked(const std::vector<int>& scores, IsBetter is_better) {
    std::vector<Placing> board(scores.size());
    for (std::size_t index = 0; index < scores.size(); ++index) {
        const auto better =
            std::ranges::count_if(scores, [&](int other) { return is_better(other, scores[index]); });
        board[index] = {index > 0 ? std::optional(index - 1) : std::nullopt, scores[index],
                        1 + static_cast<int>(better)};
    }
    std::ranges::stable_sort(board, {}, &Placing::place);
    return board;
}

std::vector<Placing> board_of(const EventResult& result) {
    std::vector scores{result.over_par};
    scores.insert(scores.end(), result.field_over_par.begin(), result.field_over_par.end());
    return ranked(scores, std::less());
}

std::vector<int> field_over_par(const Match& match) {
    std::vector<int> scores;
    for (const std::vector<int>& throws : match.def().tour.value().field) {
        int& over_par = scores.emplace_back();
        for (int stage = 0; match.score(0, stage); ++stage)
            over_par += throws.at(stage) - match.course().holes.at(stage).par;
    }
    return scores;
}

} // namespace

int EventResult::place() const { return players_placing(board_of(*this)).place; }

std::vector<Placing> leaderboard_of(const Match& match) {
    return board_of(
        {.over_par = static_cast<int>(match.standing(0)), .field_over_par = field_over_par(match)});
}

const Placing& players_placing(const std::vector<Placing>& board) {
    return *std::ranges::find_if(board, [](const Placing& line) { return !line.rival; });
}

EventResult result_of_event(const Match& match, const std::string& sitting) {
    const TourEntry& entry = match.def().tour.value();
    return {entry.season,
            entry.event,
            static_cast<int>(match.standing(0)),
            field_over_par(match),
            rating_of_round(match, 0).value_or(0),
            sitting};
}

Tour::Tour(std::span<const EventResult> results) {
    for (;;) {
        const EventResult* best = nullptr;
        for (const EventResult& result : results)
            if (result.season == season() && result.event == next_event() &&
                (best == nullptr || result.place() < best->place()))
                best = &result;
        if (best == nullptr) return;
        count(*best);
    }
}

// A whole season makes any arm faster, so that a player who wins nothing is not left behind for good.
void Tour::count(const EventResult& result) {
    counted_.push_back(result);
    const bool ends_season = next_event() == 0;
    const int arm_steps = (result.place() <= arm_place ? 1 : 0) + (ends_season ? 2 : 0);
    arm_mps_ = std::min(arm_mps_ + arm_steps * arm_step_mps, fastest_arm_mps);
    if (result.place() <= disc_place && std::ranges::count(prize_events_, result.event) == 0)
        prize_events_.push_back(result.event);
    if (ends_season && players_placing(standings_of(result.season)).place <= arm_place)
        division_ = std::min(division_ + 1, static_cast<int>(division_names.size()) - 1);
}

std::span<const EventResult> Tour::results_of(int season) const {
    const std::span<const EventResult> rest =
        std::span(counted_).subspan(static_cast<std::size_t>(season) * event_count);
    return rest.first(std::min<std::size_t>(rest.size(), event_count));
}

std::vector<Placing> Tour::standings_of(int season) const {
    constexpr std::array<int, rivals.size() + 1> points_by_place{20, 17, 15, 13, 11, 9, 7, 5, 4, 3, 2, 1};
    std::vector<int> points(points_by_place.size());
    for (const EventResult& result : results_of(season))
        for (const Placing& line : board_of(result))
            points.at(line.rival ? *line.rival + 1 : 0) +=
                points_by_place.at(line.place - 1) * (result.event == event_count - 1 ? 2 : 1);
    return ranked(points, std::greater());
}

MatchDef Tour::next_match(const World& world) const {
    constexpr int turn_deg = 135;
    const Air& air = world.def().air;
    return {.wind = MeanWind{air.wind_mps, std::fmod(air.wind_from_deg + turn_deg * season(), 360)},
            .is_rated = true,
            .kit = TourKit{rating_of_speed(arm_mps_), prize_events_},
            .tour = TourEntry{season(), next_event(), division_, {}}};
}

} // namespace updraft::match
