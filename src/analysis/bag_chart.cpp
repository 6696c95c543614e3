#include "analysis/bag_chart.hpp"

#include "physics/bodies/body_traits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace updraft::analysis {
namespace {

FlightMark landing_of(const FlightResult& result) { return result.carry.value_or(result.end); }

glm::dvec2 offset_m(const FlightMark& mark) { return {mark.east_m, mark.north_m}; }

// These thresholds are chosen: about what an amateur's own scatter hides, and what it does not.
double overlap_limit_m(double distance_m) { return 0.05 * distance_m; }
double gap_limit_m(double distance_m) { return std::max(5.0, 0.12 * distance_m); }

bool are_thrown_alike(const FlightRecord& a, const FlightRecord& b) {
    return a.setup.release == b.setup.release;
}

// The flights are compared at equal shares of their own times in the air.
double most_apart_m(const FlightRecord& a, const FlightRecord& b) {
    const auto place_m = [](const FlightRecord& flight, double share) {
        return glm::dvec2(
            flight.samples[step_at(flight, share * landing_of(flight.result).time_s)].state.position_m);
    };
    double most_m = 0;
    for (const double share : {0.25, 0.5, 0.75, 1.0})
        most_m = std::max(most_m, glm::distance(place_m(a, share), place_m(b, share)));
    return most_m;
}

// Each disc is paired only with the nearest before it, or ten of a kind would make 45 pairs.
std::vector<BagChart::Overlap> overlaps_in(const std::vector<FlightRecord>& flights) {
    std::vector<BagChart::Overlap> overlaps;
    for (std::size_t second = 1; second < flights.size(); ++second) {
        std::vector<BagChart::Overlap> pairs;
        for (std::size_t first = 0; first < second; ++first)
            if (are_thrown_alike(flights[first], flights[second]))
                pairs.push_back({first, second, most_apart_m(flights[first], flights[second])});
        if (pairs.empty()) continue;
        const BagChart::Overlap nearest = std::ranges::min(pairs, {}, &BagChart::Overlap::apart_m);
        if (nearest.apart_m <= overlap_limit_m(landing_of(flights[second].result).distance_m()))
            overlaps.push_back(nearest);
    }
    return overlaps;
}

// Understable, straight, stable and overstable, from putters to distance drivers.
// clang-format off
constexpr std::array<FlightNumbers, 20> common_discs{{
    {3, 4, -2, 0},  {2, 3, 0, 1},   {3, 3, 0, 2},  {4, 2, 0, 3},
    {5, 5, -3, 1},  {5, 5, -1, 1},  {5, 4, 0, 2},  {5, 3, 0, 4},
    {7, 5, -3, 1},  {7, 5, -1, 1},  {7, 5, 0, 2},  {7, 4, 0, 3},
    {9, 5, -3, 1},  {9, 5, -1, 2},  {9, 4, 0, 2},  {9, 3, 0, 4},
    {12, 6, -3, 2}, {12, 5, -2, 2}, {12, 5, -1, 3}, {12, 4, 0, 4}}};
// clang-format on

std::vector<BagChart::Gap> gaps_in(const std::vector<FlightRecord>& flights, const ThrowOf& throw_of,
                                   const ProgressMonitor& monitor) {
    constexpr std::size_t most_gaps = 3;
    std::vector<BagChart::Gap> candidates;
    for (const FlightNumbers& numbers : common_discs) {
        if (monitor.should_stop()) return {};
        candidates.push_back(
            {numbers, landing_of(fly(throw_of(std::make_shared<const Body>(golf_disc_from(numbers))))), 1e9});
        monitor.report(static_cast<double>(candidates.size()) / common_discs.size());
    }
    const auto cover = [&](const FlightMark& landing) {
        for (BagChart::Gap& gap : candidates)
            gap.clear_m = std::min(gap.clear_m, glm::distance(offset_m(gap.carry), offset_m(landing)));
    };
    for (const FlightRecord& flight : flights) cover(landing_of(flight.result));
    std::vector<BagChart::Gap> gaps;
    while (gaps.size() < most_gaps) {
        const BagChart::Gap widest = std::ranges::max(candidates, {}, &BagChart::Gap::clear_m);
        if (widest.clear_m < gap_limit_m(widest.carry.distance_m())) break;
        gaps.push_back(widest);
        cover(widest.carry);
    }
    return gaps;
}

std::string numbers_text(const Body& disc) {
    const std::optional<FlightNumbers>& numbers = traits_of(disc).flight_numbers.value;
    return numbers ? golf_disc_from(*numbers).name : "";
}

std::string shared_release_text(const std::vector<FlightRecord>& flights, Units units) {
    const auto is_alike = [&](const FlightRecord& flight) {
        return are_thrown_alike(flight, flights.front());
    };
    return std::ranges::all_of(flights, is_alike)
               ? fmt::format("Each disc is thrown at {}.", release_text(flights.front().setup.release, units))
               : "Each disc is thrown with a release of its own. Give one speed, to compare them at your "
                 "arm's.";
}

} // namespace

BagChart chart_bag(const BagDiscs& bag, const ThrowOf& throw_of, const ProgressMonitor& monitor) {
    BagChart chart;
    for (const BagDisc& disc : bag) {
        if (monitor.should_stop()) return chart;
        chart.flights.push_back(record(Flight(throw_of(disc.body))));
        monitor.report(0.5 * static_cast<double>(chart.flights.size()) / static_cast<double>(bag.size()));
    }
    chart.overlaps = overlaps_in(chart.flights);
    chart.gaps = gaps_in(chart.flights, throw_of, monitor.part(0.5, 1));
    return chart;
}

Report report_of(const BagChart& chart, Units units) {
    const Throw& first = chart.flights.front().setup;
    const ThrowingLine line{first.from_m, first.release.heading_deg};
    const auto place_m = [&](const FlightMark& mark) { return line.place_m + offset_m(mark); };
    const auto side_of = [&](const FlightMark& mark) {
        return side_text(line.ahead_and_right_m(place_m(mark)).y, units);
    };
    const auto name_at = [&](std::size_t index) { return chart.flights[index].setup.body->def().name; };
    const PlanView view(line, units);
    Report report{{{"Disc", "Numbers", "Carry", "Lands", "Height"}},
                  {shared_release_text(chart.flights, units)},
                  view.empty_chart("The bag from above, to the first contact")};

    for (const FlightRecord& flight : chart.flights) {
        const FlightMark landing = landing_of(flight.result);
        const unsigned colour = series_colour(&flight - chart.flights.data());
        const Body& disc = *flight.setup.body;
        report.table.push_back(
            {disc.def().name, numbers_text(disc),
             flight.result.carry ? length_text(landing.ahead_m(line.heading_deg), units, 0) : "none",
             side_of(landing), length_text(flight.result.apex_m, units, 1)});
        report.chart.series.push_back({disc.def().name, view.path(flight, landing), false, colour});
        report.chart.series.push_back({"", {view.point(place_m(landing))}, true, colour, 0.8});
    }
    for (const BagChart::Gap& gap : chart.gaps) {
        const std::string filler = golf_disc_from(gap.filler).name;
        report.findings.push_back(fmt::format(
            "Gap: nothing lands near {} out and {}. A disc like {} would.",
            length_text(line.ahead_and_right_m(place_m(gap.carry)).x, units, 0), side_of(gap.carry), filler));
        report.chart.series.push_back(
            {.name = "Gap: try " + filler,
             .points = view.ring(place_m(gap.carry), std::min(gap.clear_m / 2, 5.0)),
             .colour = red_ink,
             .weight = 0.7});
    }
    if (chart.gaps.empty())
        report.findings.emplace_back("No gaps: no common kind of disc lands far from all of these.");
    for (const BagChart::Overlap& overlap : chart.overlaps) {
        report.findings.push_back(fmt::format("Overlap: {} and {} stay within {} of each other.",
                                              name_at(overlap.first), name_at(overlap.second),
                                              length_text(overlap.apart_m, units, 1)));
        const glm::dvec2 middle_m = (place_m(landing_of(chart.flights[overlap.first].result)) +
                                     place_m(landing_of(chart.flights[overlap.second].result))) /
                                    2.0;
        report.chart.series.push_back(
            {.name = &overlap == chart.overlaps.data() ? "Grey rings: overlaps" : "",
             .points = view.ring(middle_m, overlap.apart_m / 2 + 1.5),
             .colour = grey_ink,
             .weight = 0.7});
    }
    if (chart.overlaps.empty())
        report.findings.emplace_back("No overlaps: no two that are thrown alike fly alike.");
    return report;
}

} // namespace updraft::analysis
