#include "tools/validation/flight_charts.hpp"

#include "tools/validation/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace updraft::validation {
namespace {

// This trend holds within 4% over 332 moulds in inbounds' ratings.
double chart_trend_m(const FlightNumbers& disc) { return 39.8 * std::pow(disc.speed + 2, 0.435); }

// The best throw often lands just at the corridor's edge. Landings are therefore joined by straight lines,
// which also keeps the result smooth for the fit.
double furthest_in_corridor_m(const FlightMark& from, const FlightMark& to) {
    constexpr double half_width_m = 15;
    constexpr double cost_of_missing = 4;
    double furthest_m = to.north_m - cost_of_missing * std::max(std::abs(to.east_m) - half_width_m, 0.0);
    for (const double edge_m : {-half_width_m, half_width_m})
        if ((from.east_m - edge_m) * (to.east_m - edge_m) < 0)
            furthest_m = std::max(furthest_m, std::lerp(from.north_m, to.north_m,
                                                        (edge_m - from.east_m) / (to.east_m - from.east_m)));
    return furthest_m;
}

double best_carry_m(const Golfer& golfer, const FlightNumbers& disc) {
    constexpr std::size_t hyzers = 12;
    const double likely_hyzer_deg = std::clamp(6 - 3.5 * (disc.turn + disc.fade), -20.0, 25.0);
    const Sweep sweep(
        golfer.throwing(disc, Shot{56, 1050, 0}),
        {vary("launch", 8, 18, 5), vary("hyzer", likely_hyzer_deg - 18, likely_hyzer_deg + 15, hyzers)});
    SerialJobs jobs;
    Volley volley(jobs);
    const std::vector<Landing> landings = sweep.fly(volley, 0, sweep.size());
    double best_m = 0;
    for (std::size_t i = 0; i < landings.size(); ++i)
        best_m = std::max(best_m, furthest_in_corridor_m(landings[i % hyzers == 0 ? i : i - 1].carry.value(),
                                                         landings[i].carry.value()));
    return best_m;
}

void add_fitted_lines(Section& section) {
    const BestCarries carries = best_carries({}, moulds_fitted_to_charts());
    const std::vector<double> percents = percent_over_charts(carries);
    for (std::size_t i = 0; i < carries.size(); ++i)
        section.add(bounded(fmt::format("{} carries {:.0f} m, which is off the trend by",
                                        words_for(carries[i].disc), carries[i].carry_m),
                            percents[i], chart_tolerance, Basis::Fitted)
                        .beside(fmt::format("{:.0f} m", carries[i].chart_m)));
    for (const ClassShare& share : class_shares())
        section.add(bounded(words_for(share.disc) + " as a share of 12/5/-1/3", share.of(carries),
                            share.limits, Basis::Fitted, 2)
                        .beside(share.on_charts ? fmt::format("{:.2f}", *share.on_charts) : ""));
}

void add_unfitted_lines(Section& section) {
    const std::vector<ChartedMould> moulds = read_charted_moulds();
    std::vector<FlightNumbers> discs(moulds.size());
    std::ranges::transform(moulds, discs.begin(), &ChartedMould::numbers);
    BestCarries carries = best_carries({}, discs);
    const auto add = [&](std::string_view charts) {
        double squares = 0;
        double worst = 0;
        for (const double percent : percent_over_charts(carries)) {
            squares += percent * percent;
            worst = std::max(worst, std::abs(percent));
        }
        const std::string name = fmt::format("{} other moulds, against {}: ", moulds.size(), charts);
        section.add(bounded(name + "RMS error", std::sqrt(squares / static_cast<double>(moulds.size())),
                            {-unbounded, chart_tolerance.max, "%"}, Basis::Independent));
        section.add(compared(name + "worst error", fmt::format("{:.1f}%", worst), "", Basis::Independent));
    };
    add("the trend");
    for (std::size_t i = 0; i < moulds.size(); ++i) carries[i].chart_m = moulds[i].distance_m;
    add("their own charts");
}

} // namespace

BestCarries best_carries(const Golfer& golfer, std::span<const FlightNumbers> discs) {
    BestCarries carries;
    for (const FlightNumbers& disc : discs)
        carries.push_back({disc, best_carry_m(golfer, disc), chart_trend_m(disc)});
    return carries;
}

std::span<const FlightNumbers> moulds_fitted_to_charts() {
    static constexpr auto moulds = std::to_array<FlightNumbers>({{12, 5, -1, 3},
                                                                 {14, 4, 0, 3},
                                                                 {11, 6, -5, 1},
                                                                 {9, 5, -4, 1},
                                                                 {9, 3, 0, 4},
                                                                 {7, 7, -1, 1},
                                                                 {7, 5, 0, 2},
                                                                 {5, 4, -1, 1},
                                                                 {4, 3, 0, 3},
                                                                 {3, 5, -2, 0},
                                                                 {2, 3, 0, 1}});
    return moulds;
}

std::vector<double> percent_over_charts(const BestCarries& carries) {
    double mean_log = 0;
    for (const BestCarry& best : carries)
        mean_log += std::log(best.carry_m / best.chart_m) / static_cast<double>(carries.size());
    std::vector<double> percents;
    for (const BestCarry& best : carries)
        percents.push_back(percent_over(best.carry_m, best.chart_m * std::exp(mean_log)));
    return percents;
}

double ClassShare::of(const BestCarries& carries) const {
    return std::ranges::find(carries, disc, &BestCarry::disc)->carry_m / carries.front().carry_m;
}

std::span<const ClassShare> class_shares() {
    static constexpr std::array shares{ClassShare{{7, 5, 0, 2}, 0.85, {0.78, 0.92, ""}},
                                       ClassShare{{5, 4, -1, 1}, 0.70, {0.63, 0.77, ""}},
                                       ClassShare{{2, 3, 0, 1}, 0.60, {0.53, 0.67, ""}},
                                       ClassShare{{11, 6, -5, 1}, {}, {-unbounded, 1.1, ""}}};
    return shares;
}

Section flight_charts() {
    Section section{
        "Golfers' flight charts",
        "Published charts are drawn from experience, and are not measurements. In inbounds' ratings of 332 "
        "moulds, the range is 39.8 (S + 2)^0.435 m for the speed rating S, within 4%, and the other three "
        "numbers add almost nothing. Each disc here is thrown backhand at 56 mph and 1,050 rpm, with the "
        "launch and hyzer that carry it furthest forward within 15 m of the line. The charts suppose no one "
        "arm, so each comparison takes out one factor that is common to its discs."};
    add_fitted_lines(section);
    add_unfitted_lines(section);
    return section;
}

} // namespace updraft::validation
