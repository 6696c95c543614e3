
#include "analysis/disc_choice.hpp"
#include "core/geometry.hpp"
#include "world/bounds.hpp"
#include "world/prop_shape.hpp"
#include "world/world_of.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace updraft::analysis {
namespace {

constexpr std::size_t most_drawn_discs = 3;
constexpr std::size_t most_drawn_attempts = 200;

// The ground goes behind what is drawn already, and reaches a little beyond it.
void add_ground(const ChoiceQuestion& question, const PlanView& view, Chart& chart) {
    const World& world = world_of(question.base);
    glm::dvec2 low(0);
    glm::dvec2 high(0);
    for (const Series& series : chart.series)
        for (const glm::dvec2& point : series.points) {
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
    const double step = std::max({high.x - low.x, high.y - low.y, 1.0}) / 40;
    low -= 3 * step;
    high += 3 * step;
    Series water{.name = "Water", .is_dots = true, .colour = 0x3C78C8, .weight = 0.3};
    Series beyond{.name = "Out of bounds", .is_dots = true, .colour = grey_ink, .weight = 0.3};
    const glm::ivec2 steps((high - low) / step);
    for (int row = 0; row <= steps.y; ++row)
        for (int column = 0; column <= steps.x; ++column) {
            const glm::dvec2 point = low + glm::dvec2(column, row) * step;
            if (world.surface(view.place_m(point)) == Surface::Water)
                water.points.push_back(point);
            else if (question.hole && !is_in_bounds(world, *question.hole, view.place_m(point)))
                beyond.points.push_back(point);
        }
    Series trees{.name = "Trees", .is_dots = true, .colour = 0x4C7A45, .weight = 1.3};
    for (const Prop& prop : world.def().props)
        if (const glm::dvec2 point = view.point(prop.place_m);
            is_tree(prop.kind) && point == glm::clamp(point, low, high))
            trees.points.push_back(point);
    chart.series.insert(chart.series.begin(), {water, beyond, trees});
}

Chart chart_of(const ChoiceQuestion& question, const std::vector<RankedDisc>& ranked, const PlanView& view,
               Units units) {
    constexpr std::array colours{0xE69F00U, 0x56B4E9U, 0xCC79A7U};
    Chart chart = view.empty_chart("The best discs, and where they come to rest");
    Series penalties{.name = "A penalty", .is_dots = true, .colour = red_ink, .weight = 0.45};
    // The best is drawn last, on top.
    for (std::size_t rank = std::min(ranked.size(), most_drawn_discs); rank-- > 0;) {
        const RankedDisc& disc = ranked[rank];
        Series ends{.is_dots = true, .colour = colours.at(rank), .weight = 0.45};
        for (std::size_t i = 0; i < std::min(disc.attempts.size(), most_drawn_attempts); ++i)
            (disc.attempts[i].is_penalty ? penalties : ends)
                .points.push_back(view.point(disc.attempts[i].end_m));
        chart.series.push_back(ends);
        Throw steady = disc.meant;
        steady.air.gust = 0;
        const FlightRecord flight = record(Flight(steady));
        chart.series.push_back({.name = disc.meant.body->def().name,
                                .points = view.path(flight, flight.result.end),
                                .colour = colours.at(rank)});
    }
    chart.series.push_back(penalties);
    chart.series.push_back({.name = fmt::format("The {} circle", length_text(close_m, units, 0)),
                            .points = view.ring(question.target_m, close_m),
                            .colour = grey_ink});
    add_ground(question, view, chart);
    return chart;
}

std::string verdict_of(const std::vector<RankedDisc>& ranked) {
    // Smaller differences than this are luck, or the planner's own roughness.
    constexpr double noticed_throws = 0.05;
    const RankedDisc& best = ranked.front();
    std::string advice = fmt::format("Throw {}, {}.", best.meant.body->def().name,
                                     style_text(best.meant.release.style, best.is_roller));
    const auto is_rival = [&](const RankedDisc& disc) {
        return disc.expected_throws < best.expected_throws + noticed_throws;
    };
    const auto rivals = std::count_if(ranked.begin() + 1, ranked.end(), is_rival);
    if (rivals == 0) return advice;
    return fmt::format("{} {} about as well, but this is the plainest shot for its score.", advice,
                       rivals == 1 ? "One other disc scores" : fmt::format("{} other discs score", rivals));
}

} // namespace

Report report_of(const ChoiceQuestion& question, const std::vector<RankedDisc>& ranked, Units units) {
    const glm::dvec2 offset_m = question.target_m - question.base.from_m;
    const ThrowingLine line{question.base.from_m, heading_deg_of(offset_m)};
    Report report{
        {{"Disc", "Throws", "In " + length_text(close_m, units, 0), "Penalty", "Style", "Speed", "Aim",
          "Launch", "Hyzer"}},
        {fmt::format("The target is {} away. This is for {}, {}.",
                     length_text(glm::length(offset_m), units, 0), thrower_text(question.thrower, units),
                     wind_text(question.base.air, units)),
         verdict_of(ranked),
         "The throws count to holing out. A plain shot comes first unless an awkward one is clearly better."},
        chart_of(question, ranked, PlanView(line, units), units)};
    for (const RankedDisc& disc : ranked) {
        const Release& release = disc.meant.release;
        const double right_deg = std::round(std::remainder(release.heading_deg - line.heading_deg, 360.0));
        const char* side = right_deg > 0 ? " right" : " left";
        report.table.push_back({disc.meant.body->def().name, fmt::format("{:.2f}", disc.expected_throws),
                                percent_text(disc.close_share), percent_text(disc.penalty_share),
                                style_text(release.style, disc.is_roller),
                                speed_text(release.speed_mps, units),
                                right_deg == 0 ? "at it" : degrees_text(std::abs(right_deg)) + side,
                                degrees_text(release.launch_deg), degrees_text(release.hyzer_deg)});
    }
    return report;
}

} // namespace updraft::analysis
