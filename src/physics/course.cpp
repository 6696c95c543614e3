#include "physics/geometry.hpp"

#include <updraft/course.hpp>

#include <algorithm>

namespace updraft {

double Hole::length_m() const {
    double sum_m = 0;
    for (std::size_t leg = 1; leg < line_m.size(); ++leg)
        sum_m += glm::distance(line_m[leg - 1], line_m[leg]);
    return sum_m;
}

double Hole::distance_from_line_m(const glm::dvec2& place_m) const {
    double least_m = glm::distance(place_m, tee_m());
    for (std::size_t leg = 1; leg < line_m.size(); ++leg)
        least_m = std::min(least_m,
                           glm::distance(place_m, nearest_on_segment(line_m[leg - 1], line_m[leg], place_m)));
    return least_m;
}

glm::dvec2 ThrowingLine::at_m(double ahead_m, double right_m) const {
    return place_m +
           glm::dvec2(direction_of(heading_deg) * ahead_m + direction_of(heading_deg + 90) * right_m);
}

} // namespace updraft
