#pragma once

#include <updraft/air.hpp>
#include <updraft/body.hpp>
#include <updraft/release.hpp>
#include <updraft/surroundings.hpp>

#include <memory>

namespace updraft {

/// Everything that decides a flight. The same throw always gives the same result.
struct Throw {
    std::shared_ptr<const Body> body;
    Release release;
    Air air;
    std::shared_ptr<const Surroundings> surroundings; ///< Null stands for endless level grass.
    glm::dvec2 from_m{0, 0}; ///< The place of the release, east and north in the world.
    double time_s = 0;       ///< The time of the release, which decides the gusts that it meets.
    double rate_hz = 240;

    bool operator==(const Throw&) const = default;
};

} // namespace updraft
