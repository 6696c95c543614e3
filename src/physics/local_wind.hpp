#pragma once

#include "physics/kernel/types.hpp"
#include "physics/land/path_wind.hpp"

#include <updraft/air.hpp>
#include <updraft/surroundings.hpp>

namespace updraft {

// Returns the wind with its origin and clock moved, so that floats stay precise at any place and time.
kernel::LocalWind localise(const Wind& wind, const glm::dvec3& origin_m, double time_s);

// Returns the height above the ground of a position that is relative to `origin_m`, for the wind's profile.
float height_above_ground_m(const Surroundings& surroundings, const glm::dvec3& origin_m,
                            const kernel::Vec3<float>& position_m);

// Returns a ramp that holds the wind at the release, with no change.
kernel::WindRamp<float> first_ramp(kernel::LocalWind wind, const land::PathWind& land,
                                   const kernel::Vec3<float>& position_m);

} // namespace updraft
