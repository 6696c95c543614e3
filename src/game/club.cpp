#include "game/club.hpp"

#include "core/geometry.hpp"
#include "world/fields.hpp"

#include <optional>

namespace updraft::game {

std::optional<Invitation> invitation_at(const Course& course, const glm::dvec2& place_m) {
    constexpr double reach_m = 4;
    for (const Hole& hole : course.holes)
        if (glm::distance(place_m, hole.tee_m()) < reach_m)
            return Invitation{sport::Sport::Golf, static_cast<int>(&hole - course.holes.data())};
    if (course.range && glm::distance(place_m, course.range->place_m) < reach_m)
        return Invitation{sport::Sport::Targets};
    if (course.javelin &&
        glm::distance(place_m, nearest_on_segment(course.javelin->at_m(-fields::runway_length_m),
                                                  course.javelin->place_m, place_m)) < reach_m)
        return Invitation{sport::Sport::Javelin};
    return std::nullopt;
}

} // namespace updraft::game
