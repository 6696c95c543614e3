#include "analysis/disc_fitting.hpp"

#include "formats/text.hpp"
#include "physics/bodies/body_traits.hpp"

#include <updraft/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace updraft::analysis {
namespace {

std::array<double, 4> as_list(const FlightNumbers& numbers) {
    return {numbers.speed, numbers.glide, numbers.turn, numbers.fade};
}

// Joins each landing to where it was measured. With distances alone, it plots flown against measured.
Chart landings_chart(const Measurements& measured, const DiscFit& fit, Units units) {
    const std::vector<MeasuredThrow>& throws = measured.throws;
    const bool has_places =
        std::ranges::all_of(throws, [](const MeasuredThrow& each) { return each.place_m.has_value(); });
    const ShownUnit unit = shown_unit("m", units);
    const PlanView view({{0, 0}, throws.front().setup.release.heading_deg}, units);
    Chart chart = view.empty_chart("Measured and flown landings");
    if (!has_places)
        chart = {chart.title, fmt::format("measured ({})", unit.name),
                 fmt::format("flown less measured ({})", unit.name)};

    Series before{.name = "The starting numbers", .is_dots = true, .colour = grey_ink, .weight = 0.7};
    Series after{.name = "The fitted numbers", .is_dots = true, .colour = 0x56B4E9, .weight = 0.7};
    Series real{.name = "Measured", .is_dots = true, .colour = 0xE69F00};
    for (std::size_t index = 0; index < throws.size(); ++index) {
        const double distance_m = throws[index].miss_m({});
        const auto point_of = [&](const glm::dvec2& place_m) {
            return has_places ? view.point(place_m)
                              : glm::dvec2(distance_m, glm::length(place_m) - distance_m) * unit.per_metric;
        };
        real.points.push_back(point_of(throws[index].place_m.value_or(glm::dvec2(0, distance_m))));
        for (const auto& [series, carry] :
             {std::pair{&before, fit.before[index]}, {&after, fit.after[index]}}) {
            series->points.push_back(point_of({carry.east_m, carry.north_m}));
            chart.series.push_back({.points = {real.points.back(), series->points.back()},
                                    .colour = series->colour,
                                    .weight = 0.35});
        }
    }
    chart.series.insert(chart.series.end(), {before, real, after});
    return chart;
}

void add_doubts(const Measurements& measured, const DiscFit& fit, Units units,
                std::vector<std::string>& findings) {
    std::vector<std::string> undetermined;
    for (std::size_t i = 0; i < flight_number_names.size(); ++i)
        if (!fit.is_determined.at(i)) undetermined.emplace_back(flight_number_names.at(i));
    if (is_poor(measured, fit)) {
        findings.emplace_back(poor_fit_words);
    } else if (!undetermined.empty()) {
        findings.push_back(fmt::format("These throws cannot determine: {}. Do not rely on such a number.",
                                       joined(undetermined)));
        findings.push_back(
            fmt::format("More throws, at other speeds and hyzers, would help{}.",
                        measured.throws.front().place_m ? "" : ", and so would where they land to the side"));
    }
    if (fit.rms_left_out_m >= fit.rms_before_m)
        findings.emplace_back(
            "The fit predicts new throws no better than the starting numbers do, so keep those.");

    std::vector<double> misses_m(measured.throws.size());
    for (std::size_t index = 0; index < misses_m.size(); ++index)
        misses_m[index] = measured.throws[index].miss_m(fit.left_out[index]);
    const auto worst = static_cast<std::size_t>(std::ranges::max_element(misses_m) - misses_m.begin());
    std::ranges::sort(misses_m);
    if (misses_m.back() > std::max(4 * misses_m[misses_m.size() / 2], 10.0))
        findings.push_back(fmt::format("The throw on line {} is {} from what the others predict. If it hit "
                                       "something or is mistyped, take it out.",
                                       measured.lines[worst], length_text(misses_m.back(), units, 0)));
}

} // namespace

bool is_poor(const Measurements& measured, const DiscFit& fit) {
    double mean_m = 0;
    for (const MeasuredThrow& each : measured.throws)
        mean_m += each.miss_m({}) / static_cast<double>(measured.throws.size());
    return fit.rms_after_m > 0.15 * mean_m;
}

FittedDisc fit_measurements(JobSystem& jobs, const Measurements& measured, const std::string& name,
                            const ProgressMonitor& monitor) {
    if (measured.throws.empty()) throw InputError("no row has a measured landing");
    const Body& start = *measured.throws.front().setup.body;
    const std::optional<FlightNumbers>& numbers = traits_of(start).flight_numbers.value;
    if (!numbers)
        throw InputError(
            fmt::format("a fit starts from a golf disc's flight numbers, such as 9/5/-1/2, and {} has none",
                        start.def().name));
    const DiscFit fit = fit_disc(jobs, *numbers, measured.throws, monitor);
    BodyDef def = golf_disc_from(fit.numbers);
    def.name = name;
    def.look.colour = start.def().look.colour;
    return {*numbers, fit, with_mass(Body(def), start.mass().mass_kg)};
}

Report report_of(const Measurements& measured, const FittedDisc& fitted, Units units) {
    const DiscFit& fit = fitted.fit;
    Report report{
        {{"Number", "Start", "Fitted", "Give or take", "Determined"}},
        {fmt::format("The best fit to {} throws is {}.", measured.throws.size(),
                     golf_disc_from(fit.numbers).name),
         fmt::format(
             "The typical miss (RMS) is {} before, {} after, and {} on throws that the fit did not see.",
             length_text(fit.rms_before_m, units, 1), length_text(fit.rms_after_m, units, 1),
             length_text(fit.rms_left_out_m, units, 1))},
        landings_chart(measured, fit, units)};
    for (std::size_t i = 0; i < flight_number_names.size(); ++i)
        report.table.push_back({flight_number_names.at(i), fmt::format("{:.3g}", as_list(fitted.start).at(i)),
                                fmt::format("{:.2f}", as_list(fit.numbers).at(i)),
                                fit.errors.at(i) > 5 ? "over 5" : fmt::format("{:.2f}", fit.errors.at(i)),
                                fit.is_determined.at(i) ? "yes" : "no"});
    add_doubts(measured, fit, units, report.findings);
    return report;
}

} // namespace updraft::analysis
