#include "ui/score_words.hpp"

#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace updraft::ui {
namespace {

using sport::Call;

std::string hole_score_name(int throws, int par) {
    static constexpr std::array names{"Albatross!", "Eagle!",       "Birdie!",     "Par",
                                      "Bogey",      "Double bogey", "Triple bogey"};
    if (throws == 1) return "Ace!";
    return std::abs(throws - par) <= 3 ? names.at(throws - par + 3)
                                       : fmt::format("{:+} to par", throws - par);
}

} // namespace

const char* sport_title(sport::Sport sport) {
    return std::array{"Disc golf", "Javelin", "Spear targets"}.at(static_cast<std::size_t>(sport));
}

std::string standing_words(sport::Sport sport, double standing, Units units) {
    if (sport == sport::Sport::Golf) return standing == 0 ? "even" : fmt::format("{:+}", standing);
    if (sport == sport::Sport::Javelin) return standing > 0 ? length_text(standing, units, 2) : "no mark";
    return fmt::format("{} point{}", standing, standing == 1 ? "" : "s");
}

Verdict verdict_on(const sport::Match& match, const sport::Turn& turn, const sport::Ruling& ruling,
                   Units units) {
    const sport::Sport sport = match.def().sport;
    const int throws = turn.throws_so_far + static_cast<int>(ruling.score);
    const std::string away = length_text(glm::distance(ruling.place_m, turn.target_m), units, 1);
    switch (ruling.call) {
    case Call::InPlay:
        return {away + " to go", ""};
    case Call::Holed:
    case Call::TapIn:
        return {hole_score_name(throws, match.course().holes.at(turn.stage).par),
                fmt::format("{} for {}",
                            ruling.call == Call::Holed ? "In the basket" : "Near enough to drop in", throws)};
    case Call::Water:
    case Call::OutOfBounds:
        return {ruling.call == Call::Water ? "In the water" : "Out of bounds",
                "One penalty throw; play on from where it went out"};
    case Call::PickedUp:
        return {"Picked up", fmt::format("The hole counts {}", throws)};
    case Call::Fair:
        return {standing_words(sport, ruling.score, units),
                sport == sport::Sport::Targets ? away + " from the middle" : ""};
    case Call::FootFault:
        return {"Foul", "Thrown from over the line, or off the runway"};
    case Call::OutOfSector:
        return {"Foul", "It came down outside the sector"};
    case Call::NotTipFirst:
        break;
    }
    return {"Foul", "The tip must land first; throw higher, or with less attack"};
}

std::string result_words(const sport::Match& match, Units units) {
    const std::vector<int> leaders = match.leaders();
    const std::string standing = standing_words(match.def().sport, match.standing(leaders.front()), units);
    if (match.def().players() == 1) return "Finished: " + standing;
    std::vector<std::string> names(leaders.size());
    std::ranges::transform(leaders, names.begin(), [&](int player) { return match.player_name(player); });
    return fmt::format("{} {}: {}", joined(names, " and "), leaders.size() > 1 ? "tied" : "won", standing);
}

} // namespace updraft::ui
