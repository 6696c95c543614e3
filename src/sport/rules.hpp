// What a throw is worth in each sport.
#pragma once

#include "sport/match.hpp"

#include <updraft/flight.hpp>

namespace updraft::sport {

// A disc that lies this near the basket is dropped in, for one more throw.
constexpr double tap_in_m = 1.5;
// A hole is given up at this many throws over par.
constexpr int most_over_par = 5;

Ruling judge(const Match& match, const Turn& turn, const FlightRecord& flight);

} // namespace updraft::sport
