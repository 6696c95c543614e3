// Finds the holes of a course among a map's features.
#pragma once

#include "formats/maps/gdal_module.hpp"

namespace updraft {

struct MappedHole {
    std::optional<int> number;
    std::string name;
    std::optional<int> par;
    std::vector<glm::dvec2> line_deg; // The line runs from the tee to the basket.
};

// Unless some feature has OpenStreetMap's tags, tees and baskets are known by their names.
bool has_disc_golf_tags(const std::vector<MapFeature>& features);

// Returns the holes in the order of play. Adds a note for what it assumes or leaves out.
std::vector<MappedHole> find_holes(const std::vector<MapFeature>& features, std::vector<std::string>& notes);

} // namespace updraft
