// The mean wind at some places, and a map of it.
#pragma once

#include "analysis/report.hpp"

#include <updraft/world.hpp>

#include <span>

namespace updraft::analysis {

struct WindPoint {
    glm::dvec3 place_m; // The height is above the ground.
    glm::dvec3 wind_mps;
};

std::vector<WindPoint> winds_at(const World& world, const Wind& wind, std::span<const glm::dvec3> places_m);

// The map covers the points and the world's holes.
Report report_of(const World& world, const Wind& wind, std::span<const WindPoint> points, Units units);

} // namespace updraft::analysis
