#include "analysis/wind_report.hpp"

#include "core/geometry.hpp"
#include "formats/wind_marks.hpp"
#include "world/areas.hpp"
#include "world/prop_shape.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace updraft::analysis {
namespace {

unsigned to_rgb(const glm::vec3& colour) {
    const glm::uvec3 bytes(colour * 255.0F);
    return bytes.r << 16U | bytes.g << 8U | bytes.b;
}

LandArea area_shown(const World& world, std::span<const WindPoint> points) {
    Box box;
    for (const WindPoint& point : points) box.take_in(point.place_m, 120);
    for (const Hole& hole : world.def().course.holes) box.take_in(box_of(hole, 50));
    // The plot is this much wider than it is high.
    constexpr glm::dvec2 shape{1.75, 1};
    const glm::dvec2 size_m = box.size_m() / shape;
    return {box.middle_m(), shape * std::max(size_m.x, size_m.y)};
}

Chart wind_map(const World& world, const Wind& wind, std::span<const WindPoint> points, Units units) {
    const ShownUnit unit = shown_unit("m", units);
    const LandArea area = area_shown(world, points);
    const Box box{area.middle_m - area.size_m / 2.0, area.middle_m + area.size_m / 2.0};
    Series water{.name = "Water", .is_dots = true, .colour = 0xCFE4F2, .weight = 1.2};
    Series trees{.name = "Trees", .is_dots = true, .colour = 0x9CC394, .weight = 0.45};
    Series asked{.name = "The places in the table", .is_dots = true, .colour = red_ink, .weight = 0.8};
    constexpr int rows = 60;
    for (int row = 0; row <= rows; ++row)
        for (int column = 0; column <= rows * area.size_m.x / area.size_m.y; ++column)
            if (const glm::dvec2 place_m = box.low_m + glm::dvec2(column, row) * (area.size_m.y / rows);
                world.surface(place_m) == Surface::Water)
                water.points.push_back(place_m);
    for (const Prop& prop : world.def().props)
        if (is_tree(prop.kind) && box.holds(prop.place_m)) trees.points.push_back(prop.place_m);
    for (const WindPoint& point : points) asked.points.emplace_back(point.place_m);

    Chart chart{fmt::format("The wind {} above the ground: orange rises, and blue sinks",
                            length_text(wind_arrow_height_m, units, 0)),
                fmt::format("east ({})", unit.name),
                fmt::format("north ({})", unit.name),
                {water, trees},
                true};
    for (const Hole& hole : world.def().course.holes)
        chart.series.push_back({.points = hole.line_m, .colour = 0x222222, .weight = 0.6});
    for (const WindArrow& arrow : wind_arrows(world, wind, area, area.size_m.y / 24))
        chart.series.push_back({.points = {arrow.line_m.begin(), arrow.line_m.end()},
                                .colour = to_rgb(colour_of_wind(arrow.wind_mps, glm::vec3(0.5F))),
                                .weight = 0.55});
    chart.series.push_back(asked);
    std::erase_if(chart.series, [](const Series& series) { return series.points.empty(); });
    for (Series& series : chart.series)
        for (glm::dvec2& point : series.points) point *= unit.per_metric;
    return chart;
}

} // namespace

std::vector<WindPoint> winds_at(const World& world, const Wind& wind, std::span<const glm::dvec3> places_m) {
    std::vector<WindPoint> points;
    for (const glm::dvec3& place_m : places_m)
        points.push_back({place_m, wind.mean_mps(place_m + up * world.height_m(place_m), world)});
    return points;
}

Report report_of(const World& world, const Wind& wind, std::span<const WindPoint> points, Units units) {
    const Air& air = wind.air();
    Report report{
        {{"East, north, height", "Speed", "From", "Rising", "Of the open wind"}},
        {fmt::format("The stated wind in {} is {} from {}.", world.def().name,
                     speed_text(air.wind_mps, units), degrees_text(air.wind_from_deg)),
         "The open wind is that over level ground with no trees, at the same height. Gusts are left out."},
        wind_map(world, wind, points, units)};
    const Wind steady({.wind_mps = air.wind_mps});
    for (const auto& [place_m, wind_mps] : points) {
        const double speed_mps = glm::length(wind_mps);
        const double open_mps = glm::length(steady.velocity_mps({}, place_m.z, 0));
        const bool blows = speed_mps > 0 && open_mps > 0;
        report.table.push_back(
            {fmt::format("{}, {}, {}", length_text(place_m.x, units, 0), length_text(place_m.y, units, 0),
                         length_text(place_m.z, units, 1)),
             speed_text(speed_mps, units), blows ? degrees_text(heading_deg_of(wind_mps) + 180) : "",
             speed_text(wind_mps.z, units), blows ? fmt::format("{:.0f}%", 100 * speed_mps / open_mps) : ""});
    }
    return report;
}

} // namespace updraft::analysis
