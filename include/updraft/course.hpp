#pragma once

#include <updraft/export.hpp>

#include <glm/glm.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace updraft {

/// A piece of ground. With no radius it is the polygon with these corners. With one, it is all that lies so
/// near to the path through the points, like a stroke of a brush.
struct UPDRAFT_API Area {
    std::vector<glm::dvec2> points_m;
    double radius_m = 0;

    bool contains(const glm::dvec2& place_m) const;

    bool operator==(const Area&) const = default;
};

/// A marker that a disc must pass on one side, as seen along the hole.
struct Mandatory {
    enum class Side : std::uint8_t { Left, Right };

    glm::dvec2 place_m{};
    Side pass = Side::Left;

    bool operator==(const Mandatory&) const = default;
};

/// One hole of disc golf.
struct UPDRAFT_API Hole {
    std::string name;
    std::string tip; ///< A line of advice for the tee.
    int par = 3;
    std::vector<glm::dvec2> line_m; ///< From the tee, through any bends, to the basket.
    double fairway_m = 9;           ///< The ground is mown and cleared this far to each side of the line.
    double bounds_m = 35;           ///< Further from the line than this is out of bounds.
    std::vector<Mandatory> mandatories;

    /// These two throw InputError if the line has fewer than two places.
    const glm::dvec2& tee_m() const;
    const glm::dvec2& basket_m() const;
    double length_m() const;
    double distance_from_line_m(const glm::dvec2& place_m) const;

    bool operator==(const Hole&) const = default;
};

/// The middle of a line to throw from, and the way that it faces.
struct UPDRAFT_API ThrowingLine {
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
    std::vector<Area> out_of_bounds;     ///< On every hole.
    std::vector<Area> water;             ///< Ponds and streams, at the height of the ground.
    std::string attribution;             ///< Credit for the data that it was made from.
    std::string id;                      ///< Stays the same through renames and edits. It may be empty.

    bool operator==(const Course&) const = default;
};

} // namespace updraft
