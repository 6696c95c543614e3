#pragma once

#include "world/description.hpp"

namespace updraft {

// Mows and clears the grounds, and adds the baskets, their flags and the course's own props.
void lay_out_course(const CourseDescription& description, const PlacedCloth& flag, const Terrain& terrain,
                    WorldDef& world);

} // namespace updraft
