// Quick flights that pass through trees, rocks and baskets, for finding a throw that suits a distance.
#pragma once

#include <updraft/flight.hpp>

#include <functional>

namespace updraft::game {

// The value between two others at which `is_enough` turns true.
double bisect(double low, double high, int halvings, const std::function<bool(double)>& is_enough);

// Where the body's centre comes down to the ground, or sooner, where `distance_left_m` of its position falls
// to 0.
glm::dvec3 open_flight_end_m(Throw setup, const std::function<double(const glm::dvec3&)>& distance_left_m);

// Where it comes down, flown in coarse steps.
glm::dvec2 carry_place_m(Throw setup);

} // namespace updraft::game
