#pragma once

#include "world/description.hpp"

namespace updraft {

// The ground is mown this far round the basket.
inline double green_radius_m(const Hole& hole) { return 1.4 * hole.fairway_m; }

// Returns the par of a hole that has been given none. The lengths are chosen to suit an amateur.
inline int usual_par(double length_m) { return 3 + (length_m > 125 ? 1 : 0) + (length_m > 210 ? 1 : 0); }

// Plants the woods, mows and clears the grounds, and adds the baskets, their flags and the course's own props
// and cloths.
void lay_out_course(const CourseDescription& description, const PlacedCloth& flag, const Terrain& terrain,
                    WorldDef& world);

} // namespace updraft
