// Putting. A basket is given by the middle of its chains.
#pragma once

#include <updraft/solve.hpp>
#include <updraft/world.hpp>

#include <optional>
#include <span>
#include <vector>

namespace updraft::game {

constexpr double putting_circle_m = 10;

std::vector<glm::dvec3> baskets_of(const World& world);

// Returns the solver's goal for ending in this basket, from the throw's place.
Goal goal_of_holing(const Throw& setup, const glm::dvec3& basket_m);

// The basket that someone with this body in hand would putt at: a near one that they face. With a putter they
// need not face it.
std::optional<glm::dvec3> basket_in_reach(const Throw& setup, std::span<const glm::dvec3> baskets_m);
// The basket that this throw is a putt at. A hard throw is not a putt, however near it is.
std::optional<glm::dvec3> basket_putted_at(const Throw& setup, std::span<const glm::dvec3> baskets_m);

// A putt into the chains, in that throw's air and hand. It is soft enough to stop near the basket, and firm
// enough for the wind.
Release suggested_putt(Throw setup, const glm::dvec3& basket_m, double top_mps);

} // namespace updraft::game
