// Where a disc may lie, and which way it may go.
#pragma once

#include <updraft/flight.hpp>
#include <updraft/world.hpp>

namespace updraft {

// Returns whether a disc may be played from here.
bool is_in_bounds(const World& world, const Hole& hole, const glm::dvec2& place_m);
// A disc is out only if it is wholly out (PDGA rule 806.02).
bool is_partly_in_bounds(const World& world, const Hole& hole, const glm::dvec2& centre_m, double radius_m);
// Returns the place up to a metre inside the line, at right angles to it, where a flight last went out. A
// flight that was never in bounds has none.
std::optional<glm::dvec2> relief_m(const World& world, const Hole& hole, const FlightRecord& flight);
// Returns places for the stakes, which stand just as far from the hole's line as is allowed.
std::vector<glm::dvec2> bounds_stakes_m(const Hole& hole);

// Returns a line at the marker that faces along the nearest leg of the hole.
ThrowingLine line_at_marker(const Hole& hole, const glm::dvec2& marker_m);
// Returns the side of a marker on which the hole's own line runs.
Mandatory::Side side_of_line(const Hole& hole, const glm::dvec2& marker_m);
// Returns the far end of the line that a disc may not cross, which runs from the marker to its wrong side.
glm::dvec2 barred_to_m(const Hole& hole, const Mandatory& mandatory);
std::vector<glm::dvec2> path_from_above_m(const FlightRecord& flight);
// Returns the first mandatory whose line any part of the disc enters, from either side (PDGA rule 804.01).
const Mandatory* missed_mandatory(const Hole& hole, const std::vector<glm::dvec2>& path_m, double radius_m);
// An edit can leave a drop zone out of bounds, where nobody could play from it. It then does not count.
std::optional<glm::dvec2> drop_zone_m(const World& world, const Hole& hole, const Mandatory& mandatory);

} // namespace updraft
