// Where a thrower's attempts at one throw come down.
#pragma once

#include "world/areas.hpp"

#include <updraft/course.hpp>
#include <updraft/solve.hpp>

#include <glm/vec2.hpp>

#include <array>
#include <atomic>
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

struct LandingCloud {
    std::vector<glm::dvec2> places_m; // The attempts land at these places in the world.
    std::array<Outline, 2> outlines;  // These hold half of the landings, and nine in ten.
    double water_share = 0;
};

// Each attempt also meets the gusts at another moment.
LandingCloud fly_cloud(Volley& volley, const Throw& meant, const Spread& spread,
                       const std::atomic<bool>* stop = nullptr);

} // namespace updraft::lab
