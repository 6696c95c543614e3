// Woods, trees, water and out-of-bounds areas, from OpenStreetMap's tags.
#pragma once

#include "formats/maps/gdal_module.hpp"
#include "world/description.hpp"

namespace updraft {

// Rounds to the nearest centimetre, so that people can read a file of these places.
std::vector<glm::dvec2> places_m(const std::vector<glm::dvec2>& points_deg, const Projection& to_place_m);

// Adds the cover near the course's holes, and a note for what it leaves out.
void add_mapped_cover(const std::vector<MapFeature>& features, const Projection& to_place_m,
                      CourseDescription& description, std::vector<std::string>& notes);

} // namespace updraft
