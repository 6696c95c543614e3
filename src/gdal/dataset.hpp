// Opens files with GDAL, quietly and with only the drivers that are named.
#pragma once

#include "formats/maps/gdal_module.hpp"

#include <gdal_priv.h>
#include <ogr_spatialref.h>

namespace updraft::gdal {

// While it lives, GDAL prints nothing and fetches nothing on this thread. Other users of GDAL in the program
// are left as they were.
class Quiet {
public:
    Quiet();
    Quiet(const Quiet&) = delete;
    Quiet& operator=(const Quiet&) = delete;
    ~Quiet();

    // Throws InputError if GDAL has failed at something since this began.
    void check() const;

private:
    std::string failure_;
};

// Null if none of the drivers knows the file. Formats whose purpose is to point to other files or to
// addresses are left out by not naming their drivers. Of its folder, GDAL is told of only the plain sidecars.
GDALDatasetUniquePtr open(const std::string& path, unsigned kind, std::vector<const char*> drivers,
                          std::vector<const char*> options = {});

// With longitude first.
OGRSpatialReference wgs84();
// Throws InputError if no way is known between the two.
Projection transform_between(const OGRSpatialReference& from, const OGRSpatialReference& to);

std::unique_ptr<ElevationFile> open_elevation(const std::filesystem::path& file);
std::vector<MapFeature> read_features(const std::filesystem::path& file,
                                      const std::vector<std::string>& tags);
Projection plane_at(const glm::dvec2& origin_deg);

} // namespace updraft::gdal
