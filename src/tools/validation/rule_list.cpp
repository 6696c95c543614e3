#include "tools/validation/rule_list.hpp"

#include "formats/quantity.hpp"
#include "tools/validation/validation.hpp"

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace updraft::validation {
namespace {

std::string words_for(const FlightNumbers& disc, const Shot& shot) {
    std::string words = fmt::format("{} at {:g} mph", validation::words_for(disc), shot.speed_mph);
    if (shot.spin_rpm != 0) words += fmt::format(", {:g} rpm", shot.spin_rpm);
    if (shot.is_forehand) words += ", forehand";
    words += fmt::format(", launch {:g}°", shot.launch_deg);
    if (shot.hyzer_deg != 0) words += fmt::format(", hyzer {:g}°", shot.hyzer_deg);
    if (shot.nose_deg != 0) words += fmt::format(", nose {:g}°", shot.nose_deg);
    if (shot.headwind_mps != 0) words += fmt::format(", into {:.0f} mph", shot.headwind_mps / mps_per_mph);
    return words;
}

} // namespace

ShotShape shape_of(const Golfer& golfer, const FlightNumbers& disc, const Shot& shot) {
    Flight flight(golfer.throwing(disc, shot));
    const double mirror = spins_clockwise(flight.setup().release.style) ? 1 : -1;
    ShotShape shape;
    while (!flight.result().carry && !flight.ended()) {
        flight.step();
        const FlightMark mark = flight.result().carry.value_or(flight.result().end);
        const double right_m = mirror * mark.east_m;
        if (shape.out_m < 50)
            shape.right_at_50_m_m =
                mark.north_m < 50
                    ? right_m
                    : std::lerp(shape.right_m, right_m, (50 - shape.out_m) / (mark.north_m - shape.out_m));
        shape.out_m = mark.north_m;
        shape.right_m = right_m;
        shape.time_s = mark.time_s;
        shape.widest_right_m = std::max(shape.widest_right_m, right_m);
        if (flight.time_s() <= 2) shape.right_at_2_s_m = right_m;
        if (flight.result().carry) break;
        // The bank is the lean across the line of the throw, as the thrower sees it.
        const double bank_deg =
            mirror * glm::degrees(std::asin(std::clamp(flight.state().axis().x, -1.0, 1.0)));
        shape.steepest_right_bank_deg = std::max(shape.steepest_right_bank_deg, bank_deg);
        if (std::abs(flight.time_s() - 1.5) < 0.5 / golfer.rate_hz) shape.bank_at_1_5_s_deg = bank_deg;
    }
    return shape;
}

void RuleList::add(const FlightNumbers& disc, const Shot& shot, std::string_view what, const Range& limits,
                   double margin, const Measure& measure) {
    rules.push_back({fmt::format("{}: {}", words_for(disc, shot), what), rank, limits, margin,
                     [=](const Golfer& golfer) { return measure(shape_of(golfer, disc, shot)); }});
}

void RuleList::lands_right(const FlightNumbers& disc, const Shot& shot, double least_m, double most_m) {
    add(disc, shot, "lands at", {least_m, most_m, "m"}, 1.5, &ShotShape::right_m);
}

void RuleList::turns_over(const FlightNumbers& disc, const Shot& shot, double least_deg, double most_deg) {
    add(disc, shot, "turns over by", {least_deg, most_deg, "°"}, 2.5, &ShotShape::steepest_right_bank_deg);
}

void RuleList::carries(const FlightNumbers& disc, const Shot& shot, double least_m, double most_m) {
    add(disc, shot, "carries", {least_m, most_m, "m"}, 2, &ShotShape::distance_m);
}

void RuleList::compare(const FlightNumbers& disc, const Shot& shot, const FlightNumbers& second_disc,
                       const Shot& second_shot, std::string_view what, const Range& limits, double margin,
                       const Comparison& comparison) {
    rules.push_back(
        {fmt::format("{}: {}", words_for(disc, shot), what), rank, limits, margin, [=](const Golfer& golfer) {
             return comparison(shape_of(golfer, disc, shot), shape_of(golfer, second_disc, second_shot));
         }});
}

void RuleList::each_point(std::string what, double FlightNumbers::*rating, int first, int last,
                          const Shot& shot, double margin_m, const Measure& measure) {
    const auto least_gain_m = [=](const Golfer& golfer) {
        FlightNumbers disc{11, 5, -1, 3};
        std::vector<double> values;
        for (int step = 0; step <= std::abs(last - first); ++step) {
            disc.*rating = first + (last > first ? step : -step);
            values.push_back(measure(shape_of(golfer, disc, shot)));
        }
        double least = unbounded;
        for (std::size_t i = 1; i < values.size(); ++i) least = std::min(least, values[i] - values[i - 1]);
        return least;
    };
    rules.push_back({std::move(what), rank, {0, unbounded, "m"}, margin_m, least_gain_m});
}

} // namespace updraft::validation
