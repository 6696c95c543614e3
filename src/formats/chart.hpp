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
    std::optional<unsigned> colour; // In place of its turn in the palette.
    double weight = 1;              // Scales a line's width or a dot's.
};

struct Chart {
    std::string title;
    std::string x_label;
    std::string y_label; // Empty for bars, whose order is no quantity.
    std::vector<Series> series;
    bool is_to_scale = false; // Both axes have the same scale, as on a map.
};

// Round values for one axis, that take in `low` and `high`.
struct Axis {
    double low;
    double high;
    double step;

    static Axis over(double low, double high, int most_steps);
    std::vector<double> ticks() const;
    double share(double value) const { return (value - low) / (high - low); }
};

// The axes of a chart whose plot area is `size` across.
std::pair<Axis, Axis> axes_of(const Chart& chart, const glm::dvec2& size);

// The same, for the series of index `chosen`. Another widens them only if it is of much the same size.
std::pair<Axis, Axis> axes_for(const Chart& chart, std::size_t chosen, const glm::dvec2& size);

// From Okabe and Ito's palette, which colour-blind readers can tell apart. As 0xRRGGBB.
unsigned series_colour(std::size_t index);

// Two charts to a row. The key names the series of them all, above them.
std::string to_svg(const std::vector<Chart>& charts, const std::vector<std::string>& key = {});

// A series' name, in a column beside a plot, with a line from the series' last point.
struct ChartLabel {
    std::size_t series;
    double down; // From the plot's top.
};

// Each as near to level with its series as the others allow, in a plot of this height.
std::vector<ChartLabel> labels_of(const Chart& chart, const Axis& upward, double height, double line_height);
std::size_t label_count(const Chart& chart);

// One large chart with those labels, and lines of text below it.
std::string to_labelled_svg(const Chart& chart, const std::vector<std::string>& captions);

} // namespace updraft
