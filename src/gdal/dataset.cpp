#include "gdal/dataset.hpp"

#include <updraft/error.hpp>

#include <cpl_http.h>

#include <cmath>
#include <mutex>

namespace updraft::gdal {
namespace {

void keep_first_failure(CPLErr level, CPLErrorNum /*number*/, const char* message) {
    auto& failure = *static_cast<std::string*>(CPLGetErrorHandlerUserData());
    if (level >= CE_Failure && failure.empty()) failure = message;
}

CPLHTTPResult* refuse_fetch(const char* /*url*/, CSLConstList /*options*/, GDALProgressFunc /*progress*/,
                            void* /*progress_data*/, CPLHTTPFetchWriteFunc /*write*/, void* /*write_data*/,
                            void* /*user_data*/) {
    auto* result = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
    result->nStatus = 1;
    result->pszErrBuf = CPLStrdup("it names an address, and Updraft downloads nothing");
    return result;
}

} // namespace

Quiet::Quiet() {
    CPLPushErrorHandlerEx(keep_first_failure, &failure_);
    CPLHTTPPushFetchCallback(refuse_fetch, nullptr);
}

Quiet::~Quiet() {
    CPLHTTPPopFetchCallback();
    CPLPopErrorHandler();
}

void Quiet::check() const {
    if (!failure_.empty()) throw InputError("is damaged or cut off: " + failure_);
}

GDALDatasetUniquePtr open(const std::string& path, unsigned kind, std::vector<const char*> drivers,
                          std::vector<const char*> options) {
    static std::once_flag registered;
    std::call_once(registered, GDALAllRegister);
    drivers.push_back(nullptr);
    options.push_back(nullptr);
    return GDALDatasetUniquePtr(
        GDALDataset::Open(path.c_str(), kind | GDAL_OF_READONLY, drivers.data(), options.data()));
}

OGRSpatialReference wgs84() {
    OGRSpatialReference reference;
    reference.SetWellKnownGeogCS("WGS84");
    reference.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    return reference;
}

Projection transform_between(const OGRSpatialReference& from, const OGRSpatialReference& to) {
    const std::shared_ptr<OGRCoordinateTransformation> transform(
        OGRCreateCoordinateTransformation(&from, &to));
    if (!transform) throw InputError("has a projection that cannot be turned into longitude and latitude");
    return [transform](glm::dvec2 place) {
        const Quiet quiet;
        return transform->Transform(1, &place.x, &place.y) ? place : glm::dvec2(NAN);
    };
}

Projection plane_at(const glm::dvec2& origin_deg) {
    const Quiet quiet;
    OGRSpatialReference plane = wgs84();
    plane.SetAE(origin_deg.y, origin_deg.x, 0, 0);
    return transform_between(wgs84(), plane);
}

} // namespace updraft::gdal

extern "C" const updraft::GdalModule updraft_gdal_module{
    updraft::gdal::open_elevation, updraft::gdal::read_features, updraft::gdal::plane_at};
