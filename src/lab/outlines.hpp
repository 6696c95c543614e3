// Contours round a scatter of places.

#pragma once

#include "world/areas.hpp"

#include <updraft/course.hpp>

#include <glm/vec2.hpp>

#include <array>
#include <vector>

namespace updraft::lab {

struct Outline {
    double share = 0; // This share of the landings lies inside.
    std::vector<std::array<glm::dvec2, 2>> pieces_m;
    double area_m2 = 0;
};

// Returns the contours of the places' smoothed density that hold 50% and 90% of them. They may be in several
// parts.
std::array<Outline, 2> outlines_of(const std::vector<glm::dvec2>& places_m);

// Returns the box round an outline, measured ahead (x) and to the right (y) of a thrower.
Box extent_of(const Outline& outline, const ThrowingLine& aim);

} // namespace updraft::lab
