#include "formats/chart.hpp"
#include "formats/markup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace updraft {
namespace {

constexpr glm::dvec2 chart_size{460, 340};
constexpr glm::dvec2 plot_corner{60, 34};
constexpr glm::dvec2 plot_size{384, 222};

std::string text_at(const glm::dvec2& at, std::string_view words,
                    std::string_view attributes = R"(text-anchor="middle")") {
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", at.x, at.y, attributes,
                       markup_escaped(words));
}

std::string path_through(const std::vector<glm::dvec2>& points, unsigned colour, double width) {
    std::string steps;
    for (const glm::dvec2& point : points) steps += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    return fmt::format("<polyline points=\"{}\" fill=\"none\" stroke=\"#{:06x}\" stroke-width=\"{}\"/>\n",
                       steps, colour, width);
}

std::string draw_series(const std::vector<glm::dvec2>& points, bool is_dots, unsigned colour,
                        double weight = 1) {
    if (!is_dots) return path_through(points, colour, 2 * weight);
    std::string svg;
    for (const glm::dvec2& point : points)
        svg += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{}\" fill=\"#{:06x}\"/>\n", point.x,
                           point.y, 4 * weight, colour);
    return svg;
}

// Where a chart's values lie on the page.
struct PlotArea {
    glm::dvec2 size;
    std::pair<Axis, Axis> axes;

    glm::dvec2 place(const glm::dvec2& value) const {
        return plot_corner + size * glm::dvec2(axes.first.share(value.x), 1 - axes.second.share(value.y));
    }
};

std::string draw_plot(const Chart& chart, const PlotArea& area) {
    const auto& [across, upward] = area.axes;
    constexpr unsigned grid = 0xDDDDDD;
    std::string svg = text_at({plot_corner.x, 22}, chart.title, R"(font-weight="bold" font-size="14")");
    for (const double x : across.ticks())
        svg += path_through({area.place({x, upward.low}), area.place({x, upward.high})}, grid, 1) +
               text_at(area.place({x, upward.low}) + glm::dvec2(0, 15), fmt::format("{:.6g}", x));
    for (const double y : chart.y_label.empty() ? std::vector<double>() : upward.ticks())
        svg += path_through({area.place({across.low, y}), area.place({across.high, y})}, grid, 1) +
               text_at(area.place({across.low, y}) + glm::dvec2(-5, 4), fmt::format("{:.6g}", y),
                       R"(text-anchor="end")");
    svg += text_at(plot_corner + area.size * glm::dvec2(0.5, 1) + glm::dvec2(0, 32), chart.x_label);
    svg += text_at({-plot_corner.y - area.size.y / 2, 15}, chart.y_label,
                   R"x(text-anchor="middle" transform="rotate(-90)")x");
    for (std::size_t index = 0; index < chart.series.size(); ++index) {
        const Series& series = chart.series[index];
        std::vector<glm::dvec2> points = series.points;
        for (glm::dvec2& point : points) point = area.place(point);
        svg +=
            draw_series(points, series.is_dots, series.colour.value_or(series_colour(index)), series.weight);
    }
    return svg;
}

std::string blank_page(const glm::dvec2& size) {
    return fmt::format("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
                       "viewBox=\"0 0 {0} {1}\" font-family=\"sans-serif\" font-size=\"12\">\n"
                       "<rect width=\"{0}\" height=\"{1}\" fill=\"white\"/>\n",
                       size.x, size.y);
}

std::string draw_chart(const Chart& chart) {
    std::string svg = draw_plot(chart, {plot_size, axes_of(chart, plot_size)});
    for (std::size_t index = 0; index < chart.series.size(); ++index) {
        const Series& series = chart.series[index];
        if (series.name.empty()) continue;
        const glm::dvec2 key =
            glm::dvec2(plot_corner.x - 20, 300) + glm::dvec2(index % 3, index / 3) * glm::dvec2(138, 12);
        svg += draw_series(series.is_dots ? std::vector{key + glm::dvec2(7, 0)}
                                          : std::vector{key, key + glm::dvec2(14, 0)},
                           series.is_dots, series_colour(index));
        svg += text_at(key + glm::dvec2(19, 4), series.name, "");
    }
    return svg;
}

} // namespace

std::string to_svg(const std::vector<Chart>& charts, const std::vector<std::string>& key) {
    constexpr double key_line = 18;
    const glm::dvec2 key_size(0, key.empty() ? 0 : key_line * static_cast<double>(key.size() + 1));
    const glm::dvec2 size =
        key_size + chart_size * glm::dvec2(std::min<std::size_t>(charts.size(), 2), (charts.size() + 1) / 2);
    std::string svg = blank_page(size);
    for (std::size_t index = 0; index < key.size(); ++index) {
        const glm::dvec2 start(plot_corner.x, key_line * static_cast<double>(index + 1));
        svg += path_through({start, start + glm::dvec2(24, 0)}, series_colour(index), 3) +
               text_at(start + glm::dvec2(30, 4), key[index], "");
    }
    for (std::size_t index = 0; index < charts.size(); ++index) {
        const glm::dvec2 corner = key_size + chart_size * glm::dvec2(index % 2, index / 2);
        svg += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", corner.x, corner.y,
                           draw_chart(charts[index]));
    }
    return svg + "</svg>\n";
}

std::string to_labelled_svg(const Chart& chart, const std::vector<std::string>& captions) {
    constexpr double line = 17;
    const glm::dvec2 size(
        700, std::max(chart.y_label.empty() ? 200 : 400.0, line * static_cast<double>(label_count(chart))));
    const PlotArea area{size, axes_of(chart, size)};
    glm::dvec2 caption = plot_corner + glm::dvec2(0, size.y + 60);
    std::string svg =
        blank_page({1000, caption.y + line * static_cast<double>(captions.size())}) + draw_plot(chart, area);
    for (const ChartLabel& label : labels_of(chart, area.axes.second, size.y, line)) {
        const Series& series = chart.series[label.series];
        const unsigned colour = series.colour.value_or(series_colour(label.series));
        const glm::dvec2 mark = plot_corner + glm::dvec2(size.x + 24, label.down);
        if (!series.is_dots) svg += path_through({area.place(series.points.back()), mark}, colour, 0.4);
        svg += draw_series({mark}, true, colour) + text_at(mark + glm::dvec2(9, 4), series.name, "");
    }
    for (const std::string& words : captions) {
        svg += text_at(caption, words, "");
        caption.y += line;
    }
    return svg + "</svg>\n";
}

} // namespace updraft
