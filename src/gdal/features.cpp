// Reads points, lines and polygons, with their tags.
#include "gdal/dataset.hpp"

#include <updraft/error.hpp>

#include <ogrsf_frmts.h>

#include <iomanip>
#include <sstream>
#include <utility>

namespace updraft::gdal {
namespace {

constexpr std::size_t most_points = 5000000;

// GDAL packs OpenStreetMap's rarer tags into one field, and some exports nest them all under "tags".
std::string tag_of(const OGRFeature& feature, const std::string& key) {
    const auto field = [&](const std::string& name) {
        const int index = feature.GetFieldIndex(name.c_str());
        return index >= 0 && feature.IsFieldSetAndNotNull(index)
                   ? std::string(feature.GetFieldAsString(index))
                   : "";
    };
    for (const std::string& name : {key, "tags_" + key})
        if (std::string value = field(name); !value.empty()) return value;
    // The packed field reads "key"=>"value","key"=>"value".
    std::istringstream packed(field("other_tags"));
    for (std::string name, value; (packed >> std::quoted(name)).ignore(2) >> std::quoted(value);
         packed.ignore(1))
        if (name == key) return value;
    return "";
}

class FeatureReader {
public:
    void add(const OGRFeature& feature, const std::vector<std::string>& keys) {
        const OGRGeometry* geometry = feature.GetGeometryRef();
        if (geometry == nullptr) return;
        tags_.clear();
        for (const std::string& key : keys)
            if (std::string value = tag_of(feature, key); !value.empty()) tags_[key] = std::move(value);
        const OGRSpatialReference* reference = geometry->getSpatialReference();
        if (!to_deg_ || std::exchange(reference_, reference) != reference)
            to_deg_ = transform_between(reference != nullptr ? *reference : wgs84(), wgs84());
        add(*geometry);
    }

    std::vector<MapFeature> take() { return std::move(features_); }

private:
    void add(const OGRGeometry& geometry) {
        if (geometry.IsEmpty()) return;
        const OGRwkbGeometryType type = wkbFlatten(geometry.getGeometryType());
        if (type == wkbPoint) {
            features_.push_back({MapFeature::Shape::Point, {place_of(*geometry.toPoint())}, {}, tags_});
        } else if (type == wkbLineString) {
            features_.push_back({MapFeature::Shape::Line, places_of(*geometry.toLineString()), {}, tags_});
        } else if (type == wkbPolygon) {
            const OGRPolygon& polygon = *geometry.toPolygon();
            features_.push_back(
                {MapFeature::Shape::Polygon, places_of(*polygon.getExteriorRing()), {}, tags_});
            for (int ring = 0; ring < polygon.getNumInteriorRings(); ++ring)
                features_.back().inner_rings_deg.push_back(places_of(*polygon.getInteriorRing(ring)));
        } else if (OGR_GT_IsSubClassOf(type, wkbGeometryCollection)) {
            for (const OGRGeometry* part : *geometry.toGeometryCollection()) add(*part);
        }
    }

    glm::dvec2 place_of(const OGRPoint& point) {
        if (++point_count_ > most_points)
            throw InputError("has more than the limit of " + std::to_string(most_points) +
                             " points; export a smaller area");
        const glm::dvec2 place_deg = to_deg_({point.getX(), point.getY()});
        if (std::abs(place_deg.x) <= 180 && std::abs(place_deg.y) <= 90) return place_deg;
        throw InputError("has places that are not longitude and latitude; save it in WGS 84");
    }

    std::vector<glm::dvec2> places_of(const OGRSimpleCurve& curve) {
        std::vector<glm::dvec2> places_deg;
        for (const OGRPoint& point : curve) places_deg.push_back(place_of(point));
        return places_deg;
    }

    std::vector<MapFeature> features_;
    std::map<std::string, std::string> tags_;
    const OGRSpatialReference* reference_ = nullptr;
    Projection to_deg_;
    std::size_t point_count_ = 0;
};

} // namespace

std::vector<MapFeature> read_features(const std::filesystem::path& file,
                                      const std::vector<std::string>& tags) {
    const Quiet quiet;
    // An editor numbers new OpenStreetMap nodes downward, which GDAL's own index cannot hold.
    const GDALDatasetUniquePtr dataset =
        open(std::filesystem::absolute(file), GDAL_OF_VECTOR, {"GeoJSON", "OSM", "LIBKML", "KML", "GPX"},
             {"@USE_CUSTOM_INDEXING=NO", "@FLATTEN_NESTED_ATTRIBUTES=YES"});
    quiet.check();
    if (!dataset) throw InputError("is not a course file (.toml) or map data (.geojson, .osm, .kml or .gpx)");
    FeatureReader reader;
    for (const auto& [feature, layer] : dataset->GetFeatures()) {
        // The points of a GPX track are a walk, and those of a route come again as its line.
        const std::string_view name = layer->GetName();
        if (name != "tracks" && name != "track_points" && name != "route_points") reader.add(*feature, tags);
    }
    quiet.check();
    return reader.take();
}

} // namespace updraft::gdal
