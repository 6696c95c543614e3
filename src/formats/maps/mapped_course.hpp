// A course from map data: GeoJSON or .osm with OpenStreetMap's tags, or KML or GPX with named points.
#pragma once

#include "formats/maps/mapped_holes.hpp"
#include "world/description.hpp"

namespace updraft {

// Only the file's name is looked at.
bool is_map_data(const std::filesystem::path& file);

class MappedCourse {
public:
    // Throws InputError with the file and the cause. Adds a note for what it assumes or leaves out.
    MappedCourse(std::filesystem::path file, std::vector<std::string>& notes);

    // The corners are as in CourseSite.
    const std::vector<glm::dvec2>& corners_deg() const { return corners_deg_; }
    // With no projection, the course lies on level ground, round the origin.
    CourseDescription lay_out(const Projection& to_place_m, std::vector<std::string>& notes) const;

private:
    std::string course_name() const;

    std::filesystem::path file_;
    std::vector<MapFeature> features_;
    std::vector<MappedHole> holes_;
    std::vector<glm::dvec2> corners_deg_;
    Projection to_level_m_;
};

} // namespace updraft
