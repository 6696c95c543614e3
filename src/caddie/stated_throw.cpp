#include "caddie/stated_throw.hpp"

#include "caddie/shot.hpp"
#include "core/bisect.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "physics/bodies/body_traits.hpp"
#include "search/tidied.hpp"

#include <updraft/error.hpp>
#include <updraft/files.hpp>
#include <updraft/flight.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>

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
std::shared_ptr<const Body> take_name(std::string& words, BagDiscs bag) {
    std::ranges::stable_sort(bag, std::greater(), [](const BagDisc& disc) { return disc.name.size(); });
    for (const BagDisc& disc : bag)
        if (disc.body && take_phrase(words, {disc.name})) return disc.body;
    return nullptr;
}

std::shared_ptr<const Body> take_disc(std::string& words, const BagDiscs& bag,
                                      const std::shared_ptr<const Body>& in_hand) {
    const bool holds_golf_disc = in_hand && traits_of(*in_hand).flight_numbers.value;
    if (holds_golf_disc && take_phrase(words, {"this", "it goes"})) return in_hand;
    for (const BagDiscs* discs : {&bag, &shipped_bag()})
        if (std::shared_ptr<const Body> named = take_name(words, *discs)) return named;
    if (take_phrase(words, {"mid", "mid-range", "mid range"})) return load_body("midrange");
    if (take_phrase(words, {"fairway"})) return load_body("fairway");
    // Golfers state their distance with a driver, unless they say otherwise.
    std::string rest = words;
    if (take_phrase(rest, {"i throw", "i can throw", "i drive", "my drive", "my drives", "my backhand",
                           "my forehand", "my sidearm", "my flick"}))
        return load_body("driver");
    std::vector<std::string> names(bag.size());
    std::ranges::transform(bag, names.begin(), &BagDisc::name);
    throw InputError(fmt::format("name a disc of the bag ({}), or say driver, fairway, midrange or putter",
                                 joined(names)));
}

void take_style(std::string& words, StatedThrow& stated) {
    stated.is_left_handed = take_phrase(words, {"left-handed", "left handed", "left hand", "lefty"});
    take_phrase(words, {"right-handed", "right handed", "right hand"});
    const bool lacks_forehand =
        take_phrase(words, {"no forehand", "no sidearm", "don't have a forehand", "don’t have a forehand"});
    stated.is_forehand = take_phrase(words, {"forehand", "sidearm", "flick"});
    const bool names_style = stated.is_forehand || take_phrase(words, {"backhand"});
    stated.is_only_style =
        lacks_forehand ||
        (names_style && take_phrase(words, {"only throw", "i only", "only forehand", "only backhand"}));
    // Any other denial could turn the sentence round.
    if (take_phrase(words, {"no", "not", "never", "don't", "don’t", "can't", "can’t", "cannot"}))
        throw InputError(fmt::format("say only what you do throw; {}", example));
}

// Takes a number off the words, with its unit if that follows as a word of its own.
std::string take_quantity(std::string_view& words) {
    std::string quantity(take_word(words));
    std::string_view after = words;
    if (const std::string_view unit = take_word(after);
        !unit.empty() && is_any_unit(unit) && parse_number(quantity)) {
        quantity += unit;
        words = after;
    }
    return quantity;
}

// Takes words such as "to the left" off the front, and returns -1 for left, 1 for right, or 0 if there are
// none.
double take_side(std::string_view& words) {
    std::string_view after = words;
    std::string_view next = take_word(after);
    while (next == "to" || next == "the") next = take_word(after);
    if (next != "left" && next != "right") return 0;
    words = after;
    return next == "left" ? -1 : 1;
}

void read_distances(std::string_view words, Units units, StatedThrow& stated) {
    std::vector<std::string> distances;
    std::vector<std::pair<std::string, double>> sides; // Each has the sign of its side.
    while (!trimmed(words).empty()) {
        const std::string word = take_quantity(words);
        if (word == "left" || word == "right")
            throw InputError(fmt::format("say how far {} it ends; {}", word, example));
        // A number of grams is the disc's weight.
        if (!starts_with_number(word) || word.ends_with('g')) continue;
        if (const double sign = take_side(words); sign != 0)
            sides.emplace_back(word, sign);
        else
            distances.push_back(word);
    }
    if (distances.size() != 1 || sides.size() > 1)
        throw InputError(fmt::format("give one distance, and at most one to the side; {}", example));
    const std::string& distance = distances.front();
    const std::string unit =
        distance.substr(std::min(distance.find_first_not_of("0123456789.,"), distance.size()));
    stated.distance_m =
        parse_shown(distance, {10, 250, "m"},
                    unit.empty() ? "a distance with no unit, such as ft," : "the distance", units);
    for (const auto& [side, sign] : sides)
        stated.right_m = sign * parse_shown(parse_number(side) ? side + unit : side, {0, 100, "m"},
                                            "the distance to the side", units);
}

// Returns the rating of the faster of the arms that were stated or measured, if there is one.
std::optional<double> rating_of_own_arms(const Thrower& thrower) {
    std::optional<double> rating;
    for (const Style style : thrower.styles())
        if (const Release& usual = thrower.arm(style).usual;
            usual != rated_thrower(thrower.rating).arm(style).usual)
            rating = std::max(rating.value_or(0), rating_of_speed(usual.speed_mps));
    return rating;
}

// Returns where the throw stops, as right and ahead of its line.
glm::dvec2 end_m(const Throw& setup) {
    const FlightMark carry = fly(setup).carry.value_or(FlightMark());
    return glm::dvec2(carry.east_m, carry.north_m) *
           (1 + usual_run_m(carry.distance_m()) / std::max(carry.distance_m(), 1.0));
}

} // namespace

std::string StatedThrow::words(Units units) const {
    const std::string side =
        right_m == 0 ? "on the line"
                     : length_text(std::abs(right_m), units, 0) + (right_m > 0 ? " right" : " left");
    return fmt::format("{}, {}, {}, ending {}", disc->def().name, is_forehand ? "forehand" : "backhand",
                       length_text(distance_m, units, 0), side);
}

StatedThrow read_stated_throw(std::string_view text, const BagDiscs& bag,
                              const std::shared_ptr<const Body>& in_hand, Units units) {
    std::string words = spaced(text);
    StatedThrow stated{.disc = take_disc(words, bag, in_hand)};
    take_style(words, stated);
    if (take_phrase(words, {"uphill", "downhill", "wind", "headwind", "tailwind"}))
        throw InputError("describe a throw on a level field, in still air");
    take_phrase(words, {"right down"});
    read_distances(words, units, stated);
    return stated;
}

Thrower thrower_who_makes(const StatedThrow& stated, const std::optional<Thrower>& start,
                          bool is_left_handed) {
    is_left_handed = is_left_handed || stated.is_left_handed;
    const Style style =
        in_that_hand(stated.is_forehand ? Style::RightForehand : Style::RightBackhand, is_left_handed);
    const bool is_rating_free = !start || rating_of_own_arms(*start) == start->rating;
    Thrower thrower;
    const auto end_at_m = [&](double speed_mps) {
        thrower = start.value_or(rated_thrower(Skill::Amateur));
        if (is_rating_free) {
            // The arm goes back to the rating's, so that its spin suits the new speed.
            thrower.arm(style).usual = rated_thrower(thrower.rating).arm(style).usual;
            thrower = rerated(thrower,
                              std::max(rating_of_own_arms(thrower).value_or(0), rating_of_speed(speed_mps)));
        }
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
    thrower.allow(style, stated.is_only_style);
    return thrower;
}

} // namespace updraft::caddie
