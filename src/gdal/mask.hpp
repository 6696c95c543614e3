// Finds which points of a grid are voids.
#pragma once

#include <gdal_priv.h>

#include <memory>

namespace updraft::gdal {

// Returns a band that is 0 at each void of the grid's first band, or null if nothing marks any. The band must
// not outlive the grid. Throws InputError if the grid has a mask file that cannot be used.
//
// This replaces GDAL's own GetMaskBand, which opens mask files and overviews with any driver at all.
std::shared_ptr<GDALRasterBand> mask_of(GDALDataset& grid);

} // namespace updraft::gdal
