#pragma once

#include "formats/units.hpp"
#include "options/arguments.hpp"

#include <updraft/flight.hpp>
#include <updraft/sweep.hpp>

namespace updraft::sim {

// Prints the release and what came of it, for people.
void print_result_table(const Throw& setup, const FlightResult& result, Units units);

// Prints the flags that a search chose, with one value for each variation.
void print_found(const Arguments& arguments, const Throw& best, const std::vector<Variation>& variations,
                 const std::vector<double>& values);

} // namespace updraft::sim
