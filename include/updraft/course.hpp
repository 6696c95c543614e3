#pragma once

#include <glm/glm.hpp>

#include <optional>
#include <string>
#include <vector>

namespace updraft {

/// One hole of disc golf.
struct Hole {
    std::string name;
    std::string tip; ///< A line of advice for the tee.
    int par = 3;
    std::vector<glm::dvec2> line_m; ///< From the tee, through any bends, to the basket.
    double fairway_m = 9;           ///< The ground is mown and cleared this far to each side of the line.
    double bounds_m = 35;           ///< Further from the line than this is out of bounds.

    /// These two throw InputError if the line has fewer than two places.
    const glm::dvec2& tee_m() const;
    const glm::dvec2& basket_m() const;
    double length_m() const;
    double distance_from_line_m(const glm::dvec2& place_m) const;

    bool operator==(const Hole&) const = default;
};

/// The middle of a line to throw from, and the way that it faces.
struct ThrowingLine {
    glm::dvec2 place_m{};
    double heading_deg = 0;

    /// The place so far ahead and so far to the right.
    glm::dvec2 at_m(double ahead_m, double right_m = 0) const;
    /// The reverse: how far ahead (x) and to the right (y) a place is.
    glm::dvec2 ahead_and_right_m(const glm::dvec2& other_m) const;

    bool operator==(const ThrowingLine&) const = default;
};

/// The games that a world has grounds for.
struct Course {
    static constexpr std::size_t most_holes = 36;

    std::string name;
    std::vector<Hole> holes;
    std::optional<ThrowingLine> javelin; ///< The end of the runway.
    std::optional<ThrowingLine> range;   ///< For throwing a spear at targets.

    bool operator==(const Course&) const = default;
};

} // namespace updraft
