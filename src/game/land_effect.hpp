// What the land's wind did to a throw, beyond what the wind at the thrower's place would have done.
#pragma once

#include "formats/units.hpp"

#include <updraft/flight.hpp>

#include <string>
#include <vector>

namespace updraft::game {

// Returns words such as "4 m left" and "9 m long", for an offset ahead and to the right. A part that is under
// `least_m` is left out.
std::vector<std::string> offset_words(const glm::dvec2& off_m, double least_m, Units units);

// Returns a sentence with no full stop, or nothing if the land made little difference.
std::string land_effect_words(const FlightRecord& flight, Units units);

} // namespace updraft::game
