#include "tools/validation/rules_of_thumb.hpp"

#include "formats/quantity.hpp"
#include "tools/validation/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace updraft::validation {
namespace {

// A flight up to its first contact.
struct ShotShape {
    double out_m = 0;
    double right_m = 0;
    double time_s = 0;
    double widest_right_m = 0;
    double right_at_2_s_m = 0;
    double bank_at_1_5_s_deg = 0;

    double distance_m() const { return std::hypot(out_m, right_m); }
    double comeback_m() const { return widest_right_m - right_m; }
};

ShotShape shape_of(const Golfer& golfer, const FlightNumbers& disc, const Shot& shot) {
    const double mirror = spins_clockwise(golfer.style) ? 1 : -1;
    Flight flight(golfer.throwing(disc, shot));
    ShotShape shape;
    while (!flight.result().carry && !flight.ended()) {
        flight.step();
        const FlightMark mark = flight.result().carry.value_or(flight.result().end);
        shape.out_m = mark.north_m;
        shape.right_m = mirror * mark.east_m;
        shape.time_s = mark.time_s;
        shape.widest_right_m = std::max(shape.widest_right_m, shape.right_m);
        if (flight.time_s() <= 2) shape.right_at_2_s_m = shape.right_m;
        if (std::abs(flight.time_s() - 1.5) < 0.5 / golfer.rate_hz)
            shape.bank_at_1_5_s_deg = mirror * flight_angles(*flight.setup().body, flight.sample()).roll_deg;
    }
    return shape;
}

std::string words_for(const FlightNumbers& disc, const Shot& shot) {
    std::string words = fmt::format("{:g}/{:g}/{:g}/{:g} at {:g} mph", disc.speed, disc.glide, disc.turn,
                                    disc.fade, shot.speed_mph);
    if (shot.spin_rpm != 0) words += fmt::format(", {:g} rpm", shot.spin_rpm);
    words += fmt::format(", launch {:g}°", shot.launch_deg);
    if (shot.hyzer_deg != 0) words += fmt::format(", hyzer {:g}°", shot.hyzer_deg);
    if (shot.headwind_mps != 0) words += fmt::format(", into {:.0f} mph", shot.headwind_mps / mps_per_mph);
    return words;
}

// Collects rules, and names each by its disc and its shot.
class RuleList {
public:
    using Measure = std::function<double(const ShotShape&)>;
    using Comparison = std::function<double(const ShotShape& first, const ShotShape& second)>;

    void add(const FlightNumbers& disc, const Shot& shot, std::string_view what, const Range& limits,
             double margin, const Measure& measure) {
        rules.push_back({fmt::format("{}: {}", words_for(disc, shot), what), limits, margin,
                         [=](const Golfer& golfer) { return measure(shape_of(golfer, disc, shot)); }});
    }

    void lands_right(const FlightNumbers& disc, const Shot& shot, double least_m, double most_m) {
        add(disc, shot, "lands at", {least_m, most_m, "m"}, 1.5, &ShotShape::right_m);
    }

    // `what` names the second throw.
    void compare(const FlightNumbers& disc, const Shot& shot, const FlightNumbers& second_disc,
                 const Shot& second_shot, std::string_view what, const Range& limits, double margin,
                 const Comparison& comparison) {
        rules.push_back(
            {fmt::format("{}: {}", words_for(disc, shot), what), limits, margin, [=](const Golfer& golfer) {
                 return comparison(shape_of(golfer, disc, shot), shape_of(golfer, second_disc, second_shot));
             }});
    }

    // Adds a rule on the least gain from each whole value of a rating to the next.
    void each_point(std::string what, double FlightNumbers::*rating, int first, int last, const Shot& shot,
                    double margin_m, const Measure& measure) {
        rules.push_back({std::move(what), {0, unbounded, "m"}, margin_m, [=](const Golfer& golfer) {
                             FlightNumbers disc{11, 5, -1, 3};
                             std::vector<double> values;
                             for (int step = 0; step <= std::abs(last - first); ++step) {
                                 disc.*rating = first + (last > first ? step : -step);
                                 values.push_back(measure(shape_of(golfer, disc, shot)));
                             }
                             double least = unbounded;
                             for (std::size_t i = 1; i < values.size(); ++i)
                                 least = std::min(least, values[i] - values[i - 1]);
                             return least;
                         }});
    }

    std::vector<RuleOfThumb> rules;
};

double percent_further(const ShotShape& first, const ShotShape& second) {
    return 100 * (second.distance_m() / first.distance_m() - 1);
}

constexpr FlightNumbers driver{11, 5, -1, 3};

void add_overstable_rules(RuleList& list) {
    constexpr FlightNumbers overstable{9, 3, 0, 4};
    list.lands_right(overstable, {52, 950, 10, -15}, -13, 13);
    list.lands_right(overstable, {52, 950, 10}, -28, -12);
    list.lands_right(overstable, {65, 0, 10}, -unbounded, -5);
    list.lands_right({4, 3, 0, 3}, {60, 0, 10}, -30, 5);
}

void add_fast_driver_rules(RuleList& list) {
    constexpr FlightNumbers fast{12, 5, -1, 3};
    list.lands_right(fast, {52, 950, 10}, -20, -2);
    list.add(fast, {52, 950, 10}, "is down after", {-unbounded, 7.5, "s"}, 0.15, &ShotShape::time_s);
    list.compare(fast, {52, 950, 8, -5}, fast, {52, 950, 8, 5}, "distance from where hyzer 5° lands",
                 {-unbounded, 32, "m"}, 1.5, [](const ShotShape& first, const ShotShape& second) {
                     return std::hypot(second.out_m - first.out_m, second.right_m - first.right_m);
                 });
    list.lands_right(fast, {40, 700, 10}, -20, -7);
    list.compare(fast, {40, 700, 10}, {7, 5, -2, 1}, {40, 700, 10, 5},
                 "a 7/5/-2/1 with hyzer 5° goes further by", {10, unbounded, "%"}, 2, percent_further);
    list.add(fast, {38, 0, 10}, "after 2 s it is at", {-unbounded, 0.5, "m"}, 0.1,
             &ShotShape::right_at_2_s_m);
    list.lands_right(fast, {38, 0, 10}, -unbounded, -3);
    list.add(fast, {60, 0, 10}, "comes back from its widest by", {4, unbounded, "m"}, 1.5,
             &ShotShape::comeback_m);
    list.lands_right(fast, {70, 0, 10, 12}, -25, 25);
}

void add_driver_rules(RuleList& list) {
    constexpr Shot flat{55, 1000, 10};
    list.add(driver, flat, "carries", {85, 110, "m"}, 2, &ShotShape::distance_m);
    list.add(driver, flat, "goes right by", {3, 14, "m"}, 1, &ShotShape::widest_right_m);
    list.add(driver, flat, "comes back from its widest by", {4, unbounded, "m"}, 1.5, &ShotShape::comeback_m);
    for (const double launch_deg : {0, 8})
        list.add(driver, {55, 0, launch_deg}, "is down after", {-unbounded, 8, "s"}, 0.2, &ShotShape::time_s);
    list.compare(driver, {52, 950, 8, 5}, driver, {52, 300, 5, 8},
                 "with 300 rpm, launch 5° and hyzer 8° the carry changes by", {-unbounded, -10, "%"}, 6,
                 percent_further);
    list.compare(driver, {55, 1000, 10, 5}, driver, {55, 300, 10, 5}, "with 300 rpm the carry changes by",
                 {-unbounded, -10, "%"}, 2, percent_further);
    list.lands_right(driver, {52, 300, 8, 5}, 12, unbounded);

    constexpr Shot hyzer{55, 0, 10, 5};
    list.compare(driver, hyzer, driver, {55, 0, 10, 5, 0, 5}, "5 m/s of headwind moves it right at 2 s by",
                 {0, unbounded, "m"}, 0.2, [](const ShotShape& calm, const ShotShape& windy) {
                     return windy.right_at_2_s_m - calm.right_at_2_s_m;
                 });
    list.compare(driver, hyzer, driver, {55, 0, 10, 5, 5}, "with 5° of nose up the carry changes by",
                 {-unbounded, 0, "%"}, 2, percent_further);
}

void add_slower_disc_rules(RuleList& list) {
    constexpr FlightNumbers understable{9, 5, -4, 1};
    list.lands_right(understable, {52, 950, 10}, 15, unbounded);
    list.lands_right(understable, {52, 950, 10, 22}, -12, 12);
    list.add({10, 6, -3, 1}, {55, 0, 9, 15}, "flips up, to a bank after 1.5 s of", {-8, 8, "°"}, 1,
             &ShotShape::bank_at_1_5_s_deg);

    constexpr FlightNumbers fairway{7, 5, 0, 2};
    list.lands_right(fairway, {52, 0, 10}, -20, 2);
    list.add(fairway, {52, 950, 8, 0, 0, 20 * mps_per_mph}, "lands ahead by", {40, 75, "m"}, 2,
             &ShotShape::out_m);
    list.lands_right({6, 5, -2, 1}, {40, 0, 10}, -10, 10);
    list.lands_right({5, 4, -1, 1}, {45, 0, 10}, -10, 10);

    constexpr FlightNumbers putter{2, 3, 0, 1};
    list.lands_right(putter, {40, 750, 10}, -7, 7);
    const auto most_off_line_m = [=](const Golfer& golfer) {
        double widest_m = 0;
        for (const double launch_deg : {0, 2, 4, 6, 8, 10, 12})
            widest_m = std::max(widest_m, std::abs(shape_of(golfer, putter, {40, 0, launch_deg}).right_m));
        return widest_m;
    };
    list.rules.push_back({"2/3/0/1 at 40 mph, launch 0° to 12°: off line by at most",
                          {-unbounded, 7, "m"},
                          1,
                          most_off_line_m});
    list.lands_right(putter, {70, 1350, 8}, 10, unbounded);
}

void add_rating_rules(RuleList& list) {
    constexpr Shot drive{55, 0, 10, 4};
    list.each_point("Each point of turn, from +1 to -5: further right at 2 s by at least",
                    &FlightNumbers::turn, 1, -5, drive, 0.5, &ShotShape::right_at_2_s_m);
    list.each_point("Each point of fade, from 0 to 5: lands further left by at least", &FlightNumbers::fade,
                    0, 5, drive, 1, [](const ShotShape& shape) { return -shape.right_m; });
    list.each_point("Each point of fade, at 70 mph: further left at 2 s by at least", &FlightNumbers::fade, 0,
                    5, {70, 0, 10, 10}, 0.15, [](const ShotShape& shape) { return -shape.right_at_2_s_m; });
    list.each_point("Each point of glide, from 2 to 7: carries further by at least", &FlightNumbers::glide, 2,
                    7, {45, 0, 10}, 1.5, &ShotShape::distance_m);
}

} // namespace

const std::vector<RuleOfThumb>& rules_of_thumb() {
    static const std::vector<RuleOfThumb> all = [] {
        RuleList list;
        add_overstable_rules(list);
        add_fast_driver_rules(list);
        add_driver_rules(list);
        add_slower_disc_rules(list);
        add_rating_rules(list);
        return list.rules;
    }();
    return all;
}

} // namespace updraft::validation
