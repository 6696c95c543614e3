// Contours round a scatter of places.

#pragma once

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

// The contours of the places' smoothed density that hold 50% and 90% of them. They may be in several parts.
std::array<Outline, 2> outlines_of(const std::vector<glm::dvec2>& places_m);

// An extent is measured ahead (x) and to the right (y) of a thrower.
struct Extent {
    glm::dvec2 low_m{};
    glm::dvec2 high_m{};
};
Extent extent_of(const Outline& outline, const ThrowingLine& aim);

} // namespace updraft::lab
