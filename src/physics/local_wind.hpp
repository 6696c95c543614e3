#pragma once

#include "physics/kernel/types.hpp"

#include <updraft/air.hpp>

namespace updraft {

// The wind with its origin and clock moved, so that floats can describe it far away and late in the day.
kernel::LocalWind localise(const Wind& wind, const glm::dvec3& origin_m, double time_s);

} // namespace updraft
