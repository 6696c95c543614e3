#include "world/areas.hpp"

#include "core/geometry.hpp"

#include <algorithm>

namespace updraft {

namespace {

double distance_from_leg_m(const std::vector<glm::dvec2>& path_m, std::size_t leg,
                           const glm::dvec2& place_m) {
    return glm::distance(place_m, nearest_on_segment(path_m[leg], path_m[leg + 1], place_m));
}

} // namespace

double distance_from_path_m(const std::vector<glm::dvec2>& path_m, const glm::dvec2& place_m) {
    double least_m = glm::distance(place_m, path_m.front());
    for (std::size_t leg = 0; leg + 1 < path_m.size(); ++leg)
        least_m = std::min(least_m, distance_from_leg_m(path_m, leg, place_m));
    return least_m;
}

std::size_t nearest_leg(const std::vector<glm::dvec2>& path_m, const glm::dvec2& place_m) {
    std::size_t nearest = 0;
    for (std::size_t leg = 1; leg + 1 < path_m.size(); ++leg)
        if (distance_from_leg_m(path_m, leg, place_m) < distance_from_leg_m(path_m, nearest, place_m))
            nearest = leg;
    return nearest;
}

bool Area::contains(const glm::dvec2& place_m) const {
    if (points_m.empty()) return false;
    if (radius_m > 0) return distance_from_path_m(points_m, place_m) <= radius_m;
    // A ray to the east from inside crosses the edge an odd number of times.
    bool is_inside = false;
    glm::dvec2 from_m = points_m.back();
    for (const glm::dvec2& to_m : points_m) {
        if ((from_m.y > place_m.y) != (to_m.y > place_m.y) &&
            place_m.x < glm::mix(from_m.x, to_m.x, (place_m.y - from_m.y) / (to_m.y - from_m.y)))
            is_inside = !is_inside;
        from_m = to_m;
    }
    return is_inside;
}

Box box_of(const Area& area) {
    Box box;
    for (const glm::dvec2& point_m : area.points_m) box.take_in(point_m, area.radius_m);
    return box;
}

Box box_of(const Course& course) {
    Box box;
    for (const Hole& hole : course.holes) box.take_in(box_of(Area{hole.line_m}));
    return box;
}

AreaIndex::AreaIndex(std::vector<Area> areas) : areas_(std::move(areas)) {
    boxes_.reserve(areas_.size());
    for (const Area& area : areas_) boxes_.push_back(box_of(area));
}

std::optional<std::size_t> AreaIndex::topmost_at(const glm::dvec2& place_m) const {
    for (std::size_t index = areas_.size(); index-- > 0;)
        if (boxes_[index].holds(place_m) && areas_[index].contains(place_m)) return index;
    return std::nullopt;
}

} // namespace updraft
