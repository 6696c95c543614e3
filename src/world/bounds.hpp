// Where a disc may lie, and which way it may go.
#pragma once

#include <updraft/flight.hpp>
#include <updraft/world.hpp>

namespace updraft {

// Whether a disc may be played from here.
bool is_in_bounds(const World& world, const Hole& hole, const glm::dvec2& place_m);
// Places that are just as far from the hole's line as is allowed.
std::vector<glm::dvec2> bounds_stakes_m(const Hole& hole);

// At the marker, facing along the nearest leg of the hole.
ThrowingLine line_at_marker(const Hole& hole, const glm::dvec2& marker_m);
// The side of a marker on which the hole's own line runs.
Mandatory::Side side_of_line(const Hole& hole, const glm::dvec2& marker_m);
// The far end of the line that a disc may not cross, which runs from the marker to its wrong side.
glm::dvec2 barred_to_m(const Hole& hole, const Mandatory& mandatory);
// Whether the flight ends beyond such a line, having crossed it.
bool misses_mandatory(const Hole& hole, const FlightRecord& flight);

} // namespace updraft
