#include "gdal/mask.hpp"

#include "gdal/dataset.hpp"

#include <updraft/error.hpp>

namespace updraft::gdal {
namespace {

// GetMaskBand is the only way to a GeoTIFF's inner mask. This driver keeps to the sidecars that it was told
// of, so the call is safe unless the file's metadata names an overview.
bool can_be_asked_for_mask(GDALDataset& grid) {
    return std::string_view(grid.GetDriverName()) == "GTiff" &&
           grid.GetMetadataItem("OVERVIEW_FILE", "OVERVIEWS") == nullptr;
}

std::shared_ptr<GDALRasterBand> open_mask_file(GDALDataset& grid) {
    for (const char* extension : {".msk", ".MSK"}) {
        const std::string path = grid.GetDescription() + std::string(extension);
        if (VSIStatBufL status; VSIStatExL(path.c_str(), &status, VSI_STAT_EXISTS_FLAG) != 0) continue;
        const std::shared_ptr<GDALDataset> file = open(path, GDAL_OF_RASTER, {"GTiff"});
        if (!file || file->GetRasterCount() == 0 || file->GetRasterXSize() != grid.GetRasterXSize() ||
            file->GetRasterYSize() != grid.GetRasterYSize())
            throw InputError("has a mask, " + std::filesystem::path(path).filename().string() +
                             ", that is not a TIFF of the same size; remove it");
        return {file, file->GetRasterBand(1)};
    }
    return nullptr;
}

std::shared_ptr<GDALRasterBand> owned_by_grid(GDALRasterBand* band) {
    return {std::shared_ptr<void>(), band};
}

} // namespace

std::shared_ptr<GDALRasterBand> mask_of(GDALDataset& grid) {
    if (std::shared_ptr<GDALRasterBand> from_file = open_mask_file(grid)) return from_file;
    GDALRasterBand* heights = grid.GetRasterBand(1);
    if (can_be_asked_for_mask(grid)) return owned_by_grid(heights->GetMaskBand());
    int has_no_data = 0;
    const double no_data = heights->GetNoDataValue(&has_no_data);
    if (has_no_data != 0 && GDALNoDataMaskBand::IsNoDataInRange(no_data, heights->GetRasterDataType()))
        return std::make_shared<GDALNoDataMaskBand>(heights);
    const bool has_alpha =
        grid.GetRasterCount() == 2 && grid.GetRasterBand(2)->GetColorInterpretation() == GCI_AlphaBand;
    return has_alpha ? owned_by_grid(grid.GetRasterBand(2)) : nullptr;
}

} // namespace updraft::gdal
