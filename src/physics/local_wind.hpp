#pragma once

#include "physics/kernel/types.hpp"

#include <updraft/air.hpp>
#include <updraft/surroundings.hpp>

namespace updraft {

// The wind with its origin and clock moved, so that floats can describe it far away and late in the day.
kernel::LocalWind localise(const Wind& wind, const glm::dvec3& origin_m, double time_s);

// The height that the wind's profile goes by, of a position from `origin_m`.
float height_above_ground_m(const Surroundings& surroundings, const glm::dvec3& origin_m,
                            const kernel::Vec3<float>& position_m);

// A level ramp, of the wind at a release.
kernel::WindRamp<float> first_ramp(const kernel::LocalWind& wind, const kernel::Vec3<float>& position_m);

} // namespace updraft
