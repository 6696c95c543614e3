// Where a disc may lie, and which way it may go.
#pragma once

#include <updraft/flight.hpp>
#include <updraft/world.hpp>

namespace updraft {

// Returns whether a disc may be played from here.
bool is_in_bounds(const World& world, const Hole& hole, const glm::dvec2& place_m);
// Returns places for the stakes, which stand just as far from the hole's line as is allowed.
std::vector<glm::dvec2> bounds_stakes_m(const Hole& hole);

// Returns a line at the marker that faces along the nearest leg of the hole.
ThrowingLine line_at_marker(const Hole& hole, const glm::dvec2& marker_m);
// Returns the side of a marker on which the hole's own line runs.
Mandatory::Side side_of_line(const Hole& hole, const glm::dvec2& marker_m);
// Returns the far end of the line that a disc may not cross, which runs from the marker to its wrong side.
glm::dvec2 barred_to_m(const Hole& hole, const Mandatory& mandatory);
// Returns whether the flight crosses such a line and ends beyond it.
bool misses_mandatory(const Hole& hole, const FlightRecord& flight);

} // namespace updraft
