#include "caddie/stated_throw.hpp"

#include "caddie/shot.hpp"
#include "core/bisect.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "physics/bodies/body_traits.hpp"
#include "search/tidied.hpp"

#include <updraft/error.hpp>
#include <updraft/flight.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace updraft::caddie {
namespace {

constexpr const char* example = "say it like \"my driver goes 100 m and ends 10 m left\"";

// Returns the words in lower case, with one space before and after each.
std::string spaced(std::string_view text) {
    std::string words = " ";
    const std::string lower = lower_case(text);
    for (std::string_view rest = lower; !rest.empty();) {
        std::string_view word = take_word(rest);
        while (!word.empty() && std::string_view(".,;:!").find(word.back()) != std::string_view::npos)
            word.remove_suffix(1);
        if (!word.empty()) words += std::string(word) + " ";
    }
    return words;
}

bool take_phrase(std::string& words, std::initializer_list<std::string_view> spellings) {
    return std::ranges::any_of(spellings, [&](std::string_view phrase) {
        const std::string whole = spaced(phrase);
        const std::size_t at = words.find(whole);
        if (at != std::string::npos) words.erase(at, whole.size() - 1);
        return at != std::string::npos;
    });
}

// A name is taken out of the words, since it may hold a number.
std::shared_ptr<const Body> take_disc(std::string& words, BagDiscs bag) {
    std::ranges::stable_sort(bag, std::greater(), [](const BagDisc& disc) { return disc.name.size(); });
    for (const BagDisc& disc : bag)
        if (disc.body && take_phrase(words, {disc.name})) return disc.body;
    return nullptr;
}

// Returns where the throw stops, as right and ahead of its line.
glm::dvec2 end_m(const Throw& setup) {
    const FlightMark carry = fly(setup).carry.value_or(FlightMark());
    return glm::dvec2(carry.east_m, carry.north_m) *
           (1 + usual_run_m(carry.distance_m()) / std::max(carry.distance_m(), 1.0));
}

} // namespace

StatedThrow read_stated_throw(std::string_view text, const BagDiscs& bag,
                              const std::shared_ptr<const Body>& in_hand, Units units) {
    std::string words = spaced(text);
    StatedThrow stated{.disc = in_hand && take_phrase(words, {"this"}) ? in_hand : take_disc(words, bag)};
    if (!stated.disc) stated.disc = take_disc(words, shipped_bag());
    if (!stated.disc) stated.disc = in_hand;
    if (!stated.disc || !traits_of(*stated.disc).can_be_holed)
        throw InputError(fmt::format("name a disc of the bag; {}", example));
    stated.is_forehand = take_phrase(words, {"forehand", "sidearm", "flick"});
    stated.is_left_handed = take_phrase(words, {"left-handed", "left handed", "left hand", "lefty"});
    take_phrase(words, {"right-handed", "right handed", "right hand"});

    std::vector<double> distances_m;
    std::vector<double> sides_m;
    for (std::string_view rest = words; !trimmed(rest).empty();) {
        std::string number(take_word(rest));
        if (number == "left" || number == "right")
            throw InputError(fmt::format("say how far {} it ends; {}", number, example));
        if (!starts_with_number(number)) continue;
        std::string_view after = rest;
        std::string_view next = take_word(after);
        if (is_any_unit(next) && parse_number(number) && !next.empty()) {
            number += next;
            rest = after;
            next = take_word(after);
        }
        while (next == "to" || next == "the") next = take_word(after);
        if (next != "left" && next != "right") {
            distances_m.push_back(parse_shown(number, {10, 250, "m"}, "the distance", units));
            continue;
        }
        sides_m.push_back(parse_shown(number, {0, 100, "m"}, "the distance to the side", units) *
                          (next == "left" ? -1 : 1));
        rest = after;
    }
    if (distances_m.size() != 1 || sides_m.size() > 1)
        throw InputError(fmt::format("give one distance, and at most one to the side; {}", example));
    stated.distance_m = distances_m.front();
    stated.right_m = sides_m.empty() ? 0 : sides_m.front();
    return stated;
}

Thrower thrower_who_makes(const StatedThrow& stated, const std::optional<Thrower>& start,
                          bool is_left_handed) {
    is_left_handed = is_left_handed || stated.is_left_handed;
    const Style style =
        in_that_hand(stated.is_forehand ? Style::RightForehand : Style::RightBackhand, is_left_handed);
    Thrower thrower;
    const auto end_at_m = [&](double speed_mps) {
        thrower = start.value_or(rated_thrower(rating_of_speed(speed_mps)));
        thrower.set_speed(style, speed_mps);
        Throw setup{.body = stated.disc, .release = thrower.release(style), .rate_hz = planning_rate_hz};
        setup.release.hyzer_deg = thrower.arm(style).usual.hyzer_deg =
            bisect(-35, 50, 10, [&](double hyzer_deg) {
                setup.release.hyzer_deg = hyzer_deg;
                const glm::dvec2 reached_m = end_m(setup);
                return spins_clockwise(style) ==
                       (reached_m.x / glm::length(reached_m) < stated.right_m / stated.distance_m);
            });
        return end_m(setup);
    };
    const glm::dvec2 reached_m = end_at_m(bisect(
        5, 40, 12, [&](double speed_mps) { return glm::length(end_at_m(speed_mps)) >= stated.distance_m; }));
    if (std::abs(glm::length(reached_m) - stated.distance_m) + std::abs(reached_m.x - stated.right_m) >
        2 + 0.06 * stated.distance_m)
        throw InputError(
            fmt::format("no arm makes {} fly like that on a level field", stated.disc->def().name));
    thrower.is_left_handed = is_left_handed;
    thrower.arm(style).usual = tidied(thrower.arm(style).usual);
    thrower.arm(style).is_used = true;
    return thrower;
}

} // namespace updraft::caddie
