#pragma once

#include "formats/units.hpp"

#include <updraft/flight.hpp>

namespace updraft::cli {

// The release and what came of it, for people.
void print_result_table(const Throw& setup, const FlightResult& result, Units units);

} // namespace updraft::cli
