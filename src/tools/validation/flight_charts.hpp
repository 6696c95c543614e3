// Discs' best throws beside the distances on golfers' published charts.
#pragma once

#include "tools/validation/golfer.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace updraft::validation {

struct BestCarry {
    FlightNumbers disc;
    double carry_m;
    double chart_m;
};
using BestCarries = std::vector<BestCarry>;

// Finds each disc's longest carry forward that lands within 15 m of the line, at 56 mph and 1,050 rpm with a
// level nose. Its chart's distance is taken from the trend of the charts with the speed rating.
BestCarries best_carries(const Golfer& golfer, std::span<const FlightNumbers> discs);

// The first of these is a 12/5/-1/3.
std::span<const FlightNumbers> moulds_fitted_to_charts();

// The charts suppose no one arm, so a factor that is common to all the discs is taken out.
std::vector<double> percent_over_charts(const BestCarries& carries);
constexpr Range chart_tolerance{-6, 6, "%"};

// A disc's best carry as a share of that of the first disc.
struct ClassShare {
    FlightNumbers disc;
    std::optional<double> on_charts;
    Range limits;

    double of(const BestCarries& carries) const;
};
std::span<const ClassShare> class_shares();

} // namespace updraft::validation
