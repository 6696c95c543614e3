#include "match/challenges/results.hpp"

#include <fmt/format.h>

#include <cmath>

namespace updraft::match {

MatchDef match_for(const std::shared_ptr<const Challenge>& challenge) {
    return {.mode = &challenge_mode(), .skill = challenge->skill, .challenge = challenge};
}

std::optional<double> result_of_attempt(const Match& match, int attempt) {
    if (match.def().challenge->measure == Challenge::Measure::Holed) return match.score_so_far(0, attempt);
    const Ruling* last = match.last_ruling(0, attempt);
    return last != nullptr && last->fault.empty() ? std::optional(last->score) : std::nullopt;
}

std::string result_words(const Challenge& challenge, double result, Units units) {
    if (challenge.measure == Challenge::Measure::Holed) return fmt::format("{} in a row", result);
    if (challenge.measure == Challenge::Measure::Aloft) return fmt::format("{:.1f} s", result);
    if (challenge.measure == Challenge::Measure::Farthest) return length_text(result, units, 1);
    return result == 0 ? "dead on" : length_text(result, units, 1) + " away";
}

std::string mark_words(const Challenge& challenge, Medal medal, Units units) {
    const double mark = challenge.marks.at(static_cast<std::size_t>(medal) - 1);
    if (challenge.measure == Challenge::Measure::Holed || challenge.measure == Challenge::Measure::Aloft)
        return result_words(challenge, mark, units);
    if (mark == 0 && challenge.measure == Challenge::Measure::Nearest) return "a direct hit";
    const std::string length =
        length_text(mark, units, units == Units::Metric && mark == std::round(mark) ? 0 : 1);
    return challenge.measure == Challenge::Measure::Farthest ? length : "within " + length;
}

} // namespace updraft::match
