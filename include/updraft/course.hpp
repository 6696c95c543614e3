#pragma once

#include <updraft/export.hpp>

#include <glm/glm.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace updraft {

/// A piece of ground. With no radius, it is the polygon that has these points as corners. With a radius, it
/// is all the ground within that distance of the path through the points, like the stroke of a brush.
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
    /// A miss is played on from here. With no drop zone, it is played again from the same lie.
    std::optional<glm::dvec2> drop_zone_m;

    bool operator==(const Mandatory&) const = default;
};

/// One hole of disc golf.
struct UPDRAFT_API Hole {
    std::string name;
    std::string tip; ///< A line of advice that is shown on the tee.
    int par = 3;
    std::vector<glm::dvec2> line_m; ///< The hole's line runs from the tee, through any bends, to the basket.
    double fairway_m = 9;           ///< The ground is mown and cleared this far to each side of the line.
    double bounds_m = 35;           ///< Ground further than this from the line is out of bounds.
    std::vector<Mandatory> mandatories;

    /// `tee_m` and `basket_m` throw InputError if the line has fewer than two places.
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

    /// Returns the place that lies these distances ahead of the line's middle and to its right.
    glm::dvec2 at_m(double ahead_m, double right_m = 0) const;
    /// Returns how far ahead (x) and to the right (y) a place is. This is the inverse of `at_m`.
    glm::dvec2 ahead_and_right_m(const glm::dvec2& other_m) const;

    bool operator==(const ThrowingLine&) const = default;
};

/// The holes and the other grounds on which games are played in a world.
struct Course {
    static constexpr std::size_t most_holes = 36;

    std::string name;
    std::vector<Hole> holes;
    std::optional<ThrowingLine> javelin; ///< The end of the javelin's runway.
    std::optional<ThrowingLine> range;   ///< The line from which spears are thrown at targets.
    std::vector<Area> out_of_bounds;     ///< These areas are out of bounds on every hole.
    std::vector<Area> water;             ///< Ponds and streams lie at the height of the ground.
    std::string attribution;             ///< The credit for the data that the course was made from.
    std::string id; ///< The id stays the same through renames and edits. It may be empty.

    bool operator==(const Course&) const = default;
};

} // namespace updraft
