#pragma once

#include <updraft/body.hpp>

#include <glm/vec2.hpp>

#include <memory>
#include <vector>

namespace updraft::caddie {

using Discs = std::vector<std::shared_ptr<const Body>>;

// A throw that a golfer means to make.
struct Shot {
    std::size_t disc = 0; // This is an index into the bag.
    Release release;
    bool is_roller = false;
    glm::dvec2 target_m{}; // The shot was first aimed to stop at this place in the world.
    double run_m = 0;      // As it was aimed, it ran this far on the ground.

    bool operator==(const Shot&) const = default;
};

// Planning flies in coarse steps, which moves a landing far less than a thrower's scatter does.
constexpr double planning_rate_hz = 60;

// Returns about how far a disc slides or skips on grass after a flight of this length.
constexpr double usual_run_m(double carry_m) { return 0.5 + 0.015 * carry_m; }

} // namespace updraft::caddie
