// What the land's wind did to a throw, beyond what the wind at the thrower's place would have done.
#pragma once

#include "formats/units.hpp"

#include <updraft/flight.hpp>

#include <string>

namespace updraft::game {

// Returns a sentence with no full stop, or nothing if the land made little difference.
std::string land_effect_words(const FlightRecord& flight, Units units);

} // namespace updraft::game
