// Where a thrower's attempts at one throw come down.
#pragma once

#include <updraft/solve.hpp>

#include <array>
#include <atomic>
#include <vector>

namespace updraft::game {

struct Outline {
    double share = 0; // Of the landings that lie inside.
    std::vector<std::array<glm::dvec2, 2>> pieces_m;
    double area_m2 = 0;
};

struct LandingCloud {
    std::vector<glm::dvec2> places_m; // In the world.
    std::array<Outline, 2> outlines;  // Half, and nine in ten.
    double water_share = 0;
};

// Each attempt also meets the gusts at another moment.
LandingCloud fly_cloud(Volley& volley, const Throw& meant, const Spread& spread,
                       const std::atomic<bool>* stop = nullptr);

// The contours of the places' smoothed density that hold 50% and 90% of them. They may be in several parts.
std::array<Outline, 2> outlines_of(const std::vector<glm::dvec2>& places_m);

} // namespace updraft::game
