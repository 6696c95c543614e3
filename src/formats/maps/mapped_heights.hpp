// Elevation that GDAL reads.
#pragma once

#include "formats/heightmap_readers.hpp"

namespace updraft {

// With the `corners_deg` of a course, it is the ground round that course, and its cells are fine enough for a
// fairway. Throws InputError with the file and the cause.
HeightRaster read_mapped_heights(const std::filesystem::path& file, const HeightmapOptions& options,
                                 const std::vector<glm::dvec2>& corners_deg, WorldNotes& notes);

// With `factor` cells for each one, along smooth curves through the old points.
Raster<float> refined(const Raster<float>& heights, int factor);

} // namespace updraft
