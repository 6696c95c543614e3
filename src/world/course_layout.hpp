#pragma once

#include "world/description.hpp"

namespace updraft {

// The ground is mown this far round the basket.
inline double green_radius_m(const Hole& hole) { return 1.4 * hole.fairway_m; }

// Mows and clears the grounds, and adds the baskets, their flags and the course's own props.
void lay_out_course(const CourseDescription& description, const PlacedCloth& flag, const Terrain& terrain,
                    WorldDef& world);

} // namespace updraft
