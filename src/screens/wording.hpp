// How figures and outcomes are written on screen.
#pragma once

#include "formats/units.hpp"

#include <updraft/body.hpp>
#include <updraft/flight.hpp>

#include <string>
#include <string_view>

namespace updraft::screens {

const char* outcome_words(Outcome outcome);
// Writes a metric value in the player's units.
std::string shown_number(double value, std::string_view metric_unit, Units units);
// Returns a disc's ratings, such as "7 | 5 | -1 | 2", or nothing if it has none.
std::string flight_number_words(const Body& body);
// Writes an angle of bank, such as "12.0° left".
std::string bank_words(double right_deg);

} // namespace updraft::screens
