// Flies shots with a thrower's errors, and rules on where they end.
#pragma once

#include "caddie/lie_map.hpp"

#include <updraft/volley.hpp>

#include <span>

namespace updraft::caddie {

// One lie to play from. All that it refers to must outlive it.
struct Situation {
    JobSystem& jobs;
    const Repertoire& repertoire;
    const std::shared_ptr<const World>& world;
    const Hole& hole;
    const LieMap& lies;
    Air air;
    glm::dvec2 from_m;
    const ProgressMonitor& monitor;

    // Returns the shot as it is meant, in the mean wind.
    Throw throw_of(const Shot& shot) const;
};

struct Attempt {
    glm::dvec2 end_m;
    bool is_penalty; // The disc ended in water or out of bounds, or missed a mandatory.
    double throws;   // The hole should take this many throws from here, counting this one and any penalty.
};

// Each shot gets the same errors and gusts, so that luck cannot rank them. A shot that is flown only to its
// first contact is taken to run on as far as is usual. A roller is always flown to rest.
std::vector<std::vector<Attempt>> attempt_shots(const Situation& situation, std::span<const Shot> shots,
                                                Until until, std::size_t first_draw, std::size_t count);

// Corrects each shot's heading and speed for the wind and the slope, so that it would stop at its target if
// nothing stood in the way. A target that is out of reach is brought nearer.
void aim_at_targets(const Situation& situation, std::span<Shot> shots);

// Returns the air that a thrower takes this air to be.
Air air_as_read(Air air, double error_share, std::uint64_t draw);
// Returns the shot that a thrower makes in place of this one, if they take the air to be `read`.
Release misjudged(const Throw& meant, const Air& read, const Thrower& thrower);

// Changes the speed by a factor, as far as the arm allows. The spin follows it.
void scale_power(Release& release, double factor, const Thrower& thrower);

} // namespace updraft::caddie
