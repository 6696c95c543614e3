#include "formats/maps/mapped_course.hpp"

#include "core/geometry.hpp"
#include "formats/file_io.hpp"
#include "formats/maps/gdal_loader.hpp"
#include "formats/maps/mapped_cover.hpp"
#include "formats/text.hpp"
#include "world/course_layout.hpp"

#include <fmt/format.h>

namespace updraft {
namespace {

constexpr double widest_course_m = 3000;
constexpr std::size_t most_map_bytes = 256 * mebibyte;

// Takes out the bends that move the line least.
void limit_bends(std::vector<glm::dvec2>& line_m) {
    const auto detour_m = [&](std::size_t bend) {
        return glm::distance(line_m[bend],
                             nearest_on_segment(line_m[bend - 1], line_m[bend + 1], line_m[bend]));
    };
    while (line_m.size() > CourseDescription::most_bends + 2) {
        std::size_t least = 1;
        for (std::size_t bend = 2; bend + 1 < line_m.size(); ++bend)
            if (detour_m(bend) < detour_m(least)) least = bend;
        line_m.erase(line_m.begin() + static_cast<std::ptrdiff_t>(least));
    }
}

std::vector<Hole> place_holes(const std::vector<MappedHole>& mapped, const Projection& to_place_m,
                              std::vector<std::string>& notes) {
    constexpr std::size_t most_line_points = 1000;
    std::vector<Hole> holes;
    int guessed_pars = 0;
    for (const MappedHole& found : mapped) {
        Hole hole{.name = found.name, .line_m = places_m(found.line_deg, to_place_m)};
        const Range& lengths = CourseDescription::hole_length_range;
        if (hole.length_m() < lengths.min || hole.length_m() > lengths.max ||
            hole.line_m.size() > most_line_points) {
            notes.push_back(fmt::format(
                "a hole of {:.0f} m and {} points is left out, since the limits are {} to {} m and {} points",
                hole.length_m(), hole.line_m.size(), lengths.min, lengths.max, most_line_points));
            continue;
        }
        if (holes.size() == Course::most_holes) {
            notes.push_back(
                fmt::format("only the first {} of its {} holes are used", holes.size(), mapped.size()));
            break;
        }
        limit_bends(hole.line_m);
        hole.par = found.par.value_or(usual_par(hole.length_m()));
        guessed_pars += found.par ? 0 : 1;
        holes.push_back(std::move(hole));
    }
    if (guessed_pars > 0)
        notes.push_back(fmt::format("the par of {} of the {} holes is not given, and comes from the length",
                                    guessed_pars, holes.size()));
    return holes;
}

} // namespace

bool is_map_data(const std::filesystem::path& file) {
    return has_extension(file, {".geojson", ".json", ".osm", ".pbf", ".kml", ".kmz", ".gpx"});
}

MappedCourse::MappedCourse(std::filesystem::path file, std::vector<std::string>& notes)
    : file_(std::move(file)) {
    with_gdal(file_, [&](const GdalModule& gdal) {
        if (std::error_code unknown; std::filesystem::file_size(file_, unknown) > most_map_bytes)
            throw InputError(fmt::format("is larger than the limit of {} MiB; export a smaller area",
                                         most_map_bytes / mebibyte));
        features_ = gdal.read_features(file_, {"disc_golf", "ref", "par", "name", "description", "desc",
                                               "leisure", "natural", "landuse", "waterway", "leaf_type"});
        holes_ = find_holes(features_, notes);
        if (holes_.empty())
            throw InputError(
                "has no holes. It needs lines tagged disc_golf=hole, points tagged disc_golf=tee and "
                "disc_golf=basket, or points named like 'Tee 1' and 'Basket 1'");
        glm::dvec2 low_deg = holes_.front().line_deg.front();
        glm::dvec2 high_deg = low_deg;
        for (const MappedHole& hole : holes_)
            for (const glm::dvec2& point_deg : hole.line_deg) {
                low_deg = glm::min(low_deg, point_deg);
                high_deg = glm::max(high_deg, point_deg);
            }
        corners_deg_ = {low_deg, high_deg};
        to_level_m_ = gdal.plane_at((low_deg + high_deg) / 2.0);
        if (const double span_m = glm::distance(to_level_m_(low_deg), to_level_m_(high_deg));
            !(span_m <= widest_course_m))
            throw InputError(
                fmt::format("has holes {:.1f} km apart, and the limit is {} km; export one course",
                            span_m / 1000, widest_course_m / 1000));
    });
}

std::string MappedCourse::course_name() const {
    for (const MapFeature& feature : features_)
        if (feature.tag("leisure").starts_with("disc_golf") && feature.tags.contains("name"))
            return one_short_line(feature.tag("name"));
    return file_.stem().string();
}

CourseDescription MappedCourse::lay_out(const Projection& to_place_m, std::vector<std::string>& notes) const {
    const Projection& projection = to_place_m ? to_place_m : to_level_m_;
    CourseDescription description{{.name = course_name(), .holes = place_holes(holes_, projection, notes)}};
    Course& course = description.course;
    if (course.holes.empty()) throw file_error(file_, notes.back());
    if (has_disc_golf_tags(features_))
        course.attribution =
            "Course data © OpenStreetMap contributors, under the ODbL: openstreetmap.org/copyright";
    const std::vector<glm::dvec2>& first_m = course.holes.front().line_m;
    const ThrowingLine tee{first_m[0], std::round(heading_deg_of(first_m[1] - first_m[0]))};
    description.site = {.corners_deg = to_place_m ? corners_deg_ : std::vector<glm::dvec2>(), .start = tee};
    add_mapped_cover(features_, projection, description, notes);
    notes.push_back(fmt::format("each hole is given a fairway {} m and bounds {} m to each side of its line",
                                Hole().fairway_m, Hole().bounds_m));
    return description;
}

} // namespace updraft
