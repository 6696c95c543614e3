// Where a thrower's attempts at one throw come down.
#pragma once

#include "lab/outlines.hpp"

#include <updraft/solve.hpp>

#include <array>
#include <atomic>
#include <vector>

namespace updraft::lab {

struct LandingCloud {
    std::vector<glm::dvec2> places_m; // The attempts land at these places in the world.
    std::array<Outline, 2> outlines;  // These hold half of the landings, and nine in ten.
    double water_share = 0;
};

// Each attempt also meets the gusts at another moment.
LandingCloud fly_cloud(Volley& volley, const Throw& meant, const Spread& spread,
                       const std::atomic<bool>* stop = nullptr);

} // namespace updraft::lab
