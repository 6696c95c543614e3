// The instant guess at a release. It takes a few dozen flights, which pass through trees, rocks and baskets.
#pragma once

#include <updraft/sweep.hpp>

#include <optional>

namespace updraft::search {

struct Aim {
    enum class Steering { None, Heading, Hyzer };

    glm::dvec2 target_m; // The target is a place in the world.
    // With a height in the world, the body passes over the target there. Without one, it comes down.
    std::optional<double> height_m;
    double slide_m = 0; // The body comes down this far short.
    Variation speed;    // This sets the speed, and whatever goes with a speed.
    int halvings = 0;   // The range of speeds is halved this often.
    Steering steering = Steering::None;
};

// Finds the speed that reaches the target, and steers onto the line to it. The rest of the release stays.
Release guess_release(Throw setup, const Aim& aim);

enum class Land { BendsWind, LeavesWind };

// Returns where the throw comes down, flown in coarse steps.
glm::dvec2 carry_place_m(Throw setup, Land land = Land::BendsWind);
// Returns where the throw passes a place, or where it comes down short of it.
glm::dvec3 crossing_m(const Throw& setup, const glm::dvec2& place_m);

} // namespace updraft::search
