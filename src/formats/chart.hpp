// Line charts as data, and as SVG.
#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace updraft {

struct Series {
    std::string name;
    std::vector<glm::dvec2> points;
    bool is_dots = false;
    std::optional<unsigned> colour; // A colour replaces the series' turn in the palette.
    double weight = 1;              // The weight scales a line's width or a dot's.
};

struct Chart {
    std::string title;
    std::string x_label;
    std::string y_label; // Bars have no such label, since their order is no quantity.
    std::vector<Series> series;
    bool is_to_scale = false; // Both axes have the same scale, as on a map.
};

// An axis takes in `low` and `high`, and has its ticks at round values.
struct Axis {
    double low;
    double high;
    double step;

    static Axis over(double low, double high, int most_steps);
    std::vector<double> ticks() const;
    double share(double value) const { return (value - low) / (high - low); }
};

// Returns the axes of a chart whose plot area is `size` across.
std::pair<Axis, Axis> axes_of(const Chart& chart, const glm::dvec2& size);

// Returns axes that suit the chosen series. Another widens them only if it is of much the same size.
std::pair<Axis, Axis> axes_for(const Chart& chart, std::size_t chosen, const glm::dvec2& size);

// Returns 0xRRGGBB from Okabe and Ito's palette, which colour-blind readers can tell apart.
unsigned series_colour(std::size_t index);

// Draws two charts to a row. The key stands above them, and names the series of them all.
std::string to_svg(const std::vector<Chart>& charts, const std::vector<std::string>& key = {});

// A series' name, in a column beside a plot, with a line from the series' last point.
struct ChartLabel {
    std::size_t series;
    double down; // This is measured from the plot's top.
};

// Puts each label as near to level with its series as the others allow, in a plot of this height.
std::vector<ChartLabel> labels_of(const Chart& chart, const Axis& upward, double height, double line_height);
std::size_t label_count(const Chart& chart);

// Draws one large chart with those labels, and lines of text below it.
std::string to_labelled_svg(const Chart& chart, const std::vector<std::string>& captions);

} // namespace updraft
