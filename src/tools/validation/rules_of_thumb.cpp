#include "tools/validation/rules_of_thumb.hpp"

#include "formats/quantity.hpp"
#include "tools/validation/rule_list.hpp"
#include "tools/validation/validation.hpp"

#include <algorithm>
#include <cmath>

namespace updraft::validation {
namespace {

double percent_further(const ShotShape& first, const ShotShape& second) {
    return 100 * (second.distance_m() / first.distance_m() - 1);
}

Shot forehand(Shot shot) {
    shot.is_forehand = true;
    return shot;
}

constexpr FlightNumbers putter{2, 3, 0, 1};
constexpr FlightNumbers approach{4, 3, 0, 3};
constexpr FlightNumbers midrange{5, 4, -1, 1};
constexpr FlightNumbers easy_fairway{6, 5, -2, 1};
constexpr FlightNumbers fairway{7, 5, 0, 2};
constexpr FlightNumbers overstable{9, 3, 0, 4};
constexpr FlightNumbers understable{9, 5, -4, 1};
constexpr FlightNumbers driver{11, 5, -1, 3};
constexpr FlightNumbers fast{12, 5, -1, 3};

// A golfer would reject a mapping that failed one of these.
void add_essential_rules(RuleList& list) {
    // These two spins give the rim 0.45 of the disc's speed.
    list.lands_right(fast, {60, 1093, 10}, -15, 8);
    list.lands_right(fast, {65, 1184, 10}, -20, 20);
    list.lands_right(fairway, {60, 1093, 10}, -20, 8);

    const auto drive = [](double hyzer_deg, double headwind_mps = 0) {
        return Shot{56, 1050, 10, hyzer_deg, 0, headwind_mps};
    };
    list.lands_right(fast, drive(5, 4.5), -20, 20);
    list.lands_right({11, 5, 0, 3}, drive(4, 4.5), -28, 5);
    list.lands_right(midrange, drive(5), -12, 12);
    list.compare(midrange, drive(5), fast, drive(5), "a 12/5/-1/3 goes further by", {0, unbounded, "%"}, 3,
                 percent_further);

    constexpr FlightNumbers most_overstable{9, 1, 1, 6};
    list.lands_right(overstable, drive(-20), -unbounded, 12);
    list.add(overstable, drive(-20), "comes back from its widest by", {4, unbounded, "m"}, 1,
             &ShotShape::comeback_m);
    list.lands_right(most_overstable, drive(-30), -unbounded, 5);
    const auto further_left_m = [](const ShotShape& first, const ShotShape& second) {
        return first.right_at_50_m_m - second.right_at_50_m_m;
    };
    list.compare(fast, drive(0), overstable, drive(0), "at 50 m, a 9/3/0/4 is further left by",
                 {0, unbounded, "m"}, 1, further_left_m);
    list.compare(overstable, drive(0), most_overstable, drive(0), "at 50 m, a 9/1/1/6 is further left by",
                 {0, unbounded, "m"}, 1, further_left_m);
}

void add_overstable_rules(RuleList& list) {
    list.lands_right(overstable, {52, 950, 10, -15}, -13, 13);
    list.lands_right(overstable, {52, 950, 10}, -28, -12);
    list.lands_right(overstable, {65, 0, 10}, -unbounded, -5);
    list.lands_right(overstable, {45, 0, 10}, -26, -10);
    list.lands_right(overstable, {56, 0, 10, 0, 0, 4.5}, -35, -5);
    list.lands_right(overstable, forehand({56, 0, 10}), -35, -10);
    list.lands_right(approach, {60, 0, 10}, -30, 5);
    list.lands_right(approach, forehand({50, 0, 10}), -22, -3);
    list.lands_right({5, 4, 0, 3}, {56, 0, 10}, -24, -4);
    list.lands_right({9, 5, 0, 2}, {56, 0, 10}, -25, -3);
    list.lands_right({14, 4, 0, 3}, {66, 0, 10}, -35, 0);
}

void add_fast_driver_rules(RuleList& list) {
    list.lands_right(fast, {52, 950, 10}, -20, -2);
    list.add(fast, {52, 950, 10}, "is down after", {-unbounded, 7.5, "s"}, 0.15, &ShotShape::time_s);
    list.compare(fast, {52, 950, 8, -5}, fast, {52, 950, 8, 5}, "distance from where hyzer 5° lands",
                 {-unbounded, 32, "m"}, 1.5, [](const ShotShape& first, const ShotShape& second) {
                     return std::hypot(second.out_m - first.out_m, second.right_m - first.right_m);
                 });
    list.lands_right(fast, {40, 700, 10}, -20, -7);
    list.compare(fast, {40, 700, 10}, {7, 5, -2, 1}, {40, 700, 10, 5},
                 "a 7/5/-2/1 with hyzer 5° is about as long, at", {-3, unbounded, "%"}, 2, percent_further);
    list.add(fast, {38, 0, 10}, "after 2 s it is at", {-unbounded, 0.5, "m"}, 0.1,
             &ShotShape::right_at_2_s_m);
    list.lands_right(fast, {38, 0, 10}, -unbounded, -3);
    list.add(fast, {60, 0, 10}, "comes back from its widest by", {4, unbounded, "m"}, 1.5,
             &ShotShape::comeback_m);
    list.lands_right(fast, {70, 0, 10, 12}, -25, 25);
    list.lands_right(fast, {45, 0, 10}, -24, -8);
    list.lands_right(fast, {66, 0, 10}, -12, 18);
    list.carries(fast, {66, 0, 10}, 105, 150);
    list.add(fast, {66, 0, 10}, "is down after", {-unbounded, 9, "s"}, 0.3, &ShotShape::time_s);
    list.lands_right(fast, {56, 0, 10, 0, 0, 4.5}, 0, 28);
    list.lands_right(fast, forehand({56, 0, 10}), -25, 10);
    list.lands_right(fast, forehand({66, 0, 10}), -10, 38);
    list.lands_right(fast, forehand({66, 0, 10, 8}), -25, 25);
}

void add_driver_rules(RuleList& list) {
    constexpr Shot flat{55, 1000, 10};
    list.carries(driver, flat, 85, 110);
    list.carries(driver, {55, 0, 6, 3}, 80, unbounded);
    list.add(driver, flat, "goes right by", {3, 14, "m"}, 0.3, &ShotShape::widest_right_m);
    list.add(driver, flat, "comes back from its widest by", {4, unbounded, "m"}, 1.5, &ShotShape::comeback_m);
    for (const double launch_deg : {0, 8})
        list.add(driver, {55, 0, launch_deg}, "is down after", {-unbounded, 8, "s"}, 0.2, &ShotShape::time_s);
    list.compare(driver, {52, 950, 8, 5}, driver, {52, 300, 5, 8},
                 "with 300 rpm, launch 5° and hyzer 8° the carry changes by", {-unbounded, -10, "%"}, 2,
                 percent_further);

    constexpr Shot hyzer{55, 0, 10, 5};
    list.compare(driver, hyzer, driver, {55, 0, 10, 5, 0, 5}, "5 m/s of headwind moves it right at 2 s by",
                 {0, unbounded, "m"}, 0.2, [](const ShotShape& calm, const ShotShape& windy) {
                     return windy.right_at_2_s_m - calm.right_at_2_s_m;
                 });
    list.compare(driver, hyzer, driver, {55, 0, 10, 5, 5}, "with 5° of nose up the carry changes by",
                 {-unbounded, 0, "%"}, 2, percent_further);
}

void add_nose_and_launch_rules(RuleList& list) {
    list.carries(fast, {60, 0, 3}, 65, unbounded);
    list.carries(fast, {60, 0, 8, 5, -3}, 95, unbounded);
    list.carries(fast, {60, 0, 11, 10, -3}, 95, 130);
    list.compare(fast, {60, 0, 12, 3}, fast, {60, 0, 12, 3, -3}, "with 3° of nose down the carry changes by",
                 {2, unbounded, "%"}, 2, percent_further);
    list.compare(fast, {60, 0, 10, 3}, fast, {60, 0, 10, 3, 4}, "with 4° of nose up the carry changes by",
                 {-unbounded, -10, "%"}, 2, percent_further);
}

void add_slower_disc_rules(RuleList& list) {
    list.lands_right(understable, {52, 950, 10}, 15, unbounded);
    list.lands_right(understable, {52, 950, 10, 22}, -12, 12);
    list.add({10, 6, -3, 1}, {55, 0, 9, 15}, "flips up, to a bank after 1.5 s of", {-8, 8, "°"}, 1,
             &ShotShape::bank_at_1_5_s_deg);

    list.lands_right(fairway, {52, 0, 10}, -20, 2);
    list.add(fairway, {52, 950, 8, 0, 0, 20 * mps_per_mph}, "lands ahead by", {40, 75, "m"}, 2,
             &ShotShape::out_m);
    list.lands_right(easy_fairway, {40, 0, 10}, -10, 10);
    list.lands_right(midrange, {45, 0, 10}, -10, 10);
    list.lands_right(midrange, {56, 0, 10}, -2, 20);
    list.carries(midrange, {50, 0, 6, 5}, 60, unbounded);
    list.compare(fast, {45, 0, 10}, midrange, {45, 0, 10}, "a 5/4/-1/1 differs in carry by",
                 {-16, unbounded, "%"}, 2, percent_further);

    list.lands_right(putter, {45, 0, 10}, -7, 7);
    list.lands_right(putter, {66, 0, 10}, 0, 18);
    list.lands_right(putter, {40, 750, 10}, -7, 7);
    const auto most_off_line_m = [=](const Golfer& golfer) {
        double widest_m = 0;
        for (const double launch_deg : {0, 2, 4, 6, 8, 10, 12})
            widest_m = std::max(widest_m, std::abs(shape_of(golfer, putter, {40, 0, launch_deg}).right_m));
        return widest_m;
    };
    list.rules.push_back({"2/3/0/1 at 40 mph, launch 0° to 12°: off line by at most",
                          list.rank,
                          {-unbounded, 7, "m"},
                          1,
                          most_off_line_m});
    list.lands_right(putter, {70, 1350, 8}, 10, unbounded);
}

// A disc that turns right over lands early and near its line, so these rules are on the bank.
void add_turn_rules(RuleList& list) {
    constexpr FlightNumbers flippy{11, 6, -5, 1};
    constexpr FlightNumbers glider{7, 7, -1, 1};
    list.turns_over(putter, {56, 0, 10}, -unbounded, 12);
    list.turns_over({5, 5, 0, 0}, {50, 0, 10}, -unbounded, 12);
    list.turns_over(midrange, {56, 0, 10}, 3, 16);
    list.turns_over(midrange, {66, 0, 10}, 10, 35);
    list.turns_over(easy_fairway, {45, 0, 10}, 3, 18);
    list.turns_over(easy_fairway, {56, 0, 10}, 14, 45);
    list.turns_over(glider, {50, 0, 10}, -unbounded, 16);
    list.compare(glider, {56, 0, 10}, easy_fairway, {56, 0, 10}, "a 6/5/-2/1 turns over more by",
                 {0, unbounded, "°"}, 1.5, [](const ShotShape& first, const ShotShape& second) {
                     return second.steepest_right_bank_deg - first.steepest_right_bank_deg;
                 });
    list.turns_over(fairway, {66, 0, 10}, -unbounded, 12);
    list.turns_over({9, 4, -2, 2}, {56, 0, 10}, 5, 20);
    list.turns_over(understable, {45, 0, 10}, 10, 40);
    list.carries(understable, {45, 0, 10}, 60, unbounded);
    list.turns_over(understable, {56, 0, 10}, 30, unbounded);
    list.turns_over(flippy, {45, 0, 10}, 10, 45);
    list.carries(flippy, {45, 0, 10}, 57, unbounded);
    list.turns_over(flippy, {56, 0, 10}, 35, unbounded);
    list.turns_over(fast, {66, 0, 10}, 4, 15);
    list.turns_over({13, 5, -3, 3}, {60, 0, 10}, 8, 30);
    for (const FlightNumbers& disc : {FlightNumbers{10, 4, 0, 3}, {13, 5, -1, 3}, approach})
        list.compare(disc, {47, 0, 11}, disc, {47, 0, 11, 0, 0, 5},
                     "5 m/s of headwind banks it right at 1.5 s by", {0, unbounded, "°"}, 2,
                     [](const ShotShape& calm, const ShotShape& windy) {
                         return windy.bank_at_1_5_s_deg - calm.bank_at_1_5_s_deg;
                     });
}

void add_dropped_rules(RuleList& list) {
    list.compare(fast, {40, 700, 10}, {7, 5, -2, 1}, {40, 700, 10, 5},
                 "a 7/5/-2/1 with hyzer 5° goes further by", {10, unbounded, "%"}, 2, percent_further);
    list.compare(driver, {55, 1000, 10, 5}, driver, {55, 300, 10, 5}, "with 300 rpm the carry changes by",
                 {-unbounded, -10, "%"}, 1, percent_further);
    list.lands_right(driver, {52, 300, 8, 5}, 12, unbounded);
}

void add_rating_rules(RuleList& list) {
    constexpr Shot drive{55, 0, 10, 4};
    list.each_point("Each point of turn, from +1 to -5: further right at 2 s by at least",
                    &FlightNumbers::turn, 1, -5, drive, 0.3, &ShotShape::right_at_2_s_m);
    list.each_point("Each point of fade, from 0 to 5: lands further left by at least", &FlightNumbers::fade,
                    0, 5, drive, 1, [](const ShotShape& shape) { return -shape.right_m; });
    list.each_point("Each point of fade, at 70 mph: further left at 2 s by at least", &FlightNumbers::fade, 0,
                    5, {70, 0, 10, 10}, 0.1, [](const ShotShape& shape) { return -shape.right_at_2_s_m; });
    list.each_point("Each point of glide, from 2 to 7: carries further by at least", &FlightNumbers::glide, 2,
                    7, {45, 0, 10}, 0.8, &ShotShape::distance_m);
}

} // namespace

const std::vector<RuleOfThumb>& rules_of_thumb() {
    static const std::vector<RuleOfThumb> all = [] {
        RuleList list;
        list.rank = RuleOfThumb::Rank::Essential;
        add_essential_rules(list);
        list.rank = RuleOfThumb::Rank::Ordinary;
        add_overstable_rules(list);
        add_fast_driver_rules(list);
        add_driver_rules(list);
        add_nose_and_launch_rules(list);
        add_slower_disc_rules(list);
        add_turn_rules(list);
        add_rating_rules(list);
        list.rank = RuleOfThumb::Rank::Dropped;
        add_dropped_rules(list);
        return list.rules;
    }();
    return all;
}

} // namespace updraft::validation
