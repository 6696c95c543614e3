// Finds the parts of a course.
#pragma once

#include "editor/commands.hpp"

#include <vector>

namespace updraft::editor {

// Returns the place at which a part is dragged, or nothing if the course has no such part.
std::optional<glm::dvec2> place_of(const Part& part, const CourseDescription& course);

// Returns every part that can be dragged. An area's corners are listed only while it is selected.
std::vector<Part> parts_of(const CourseDescription& course, const std::optional<Part>& selected);

template <class Description>
auto& areas_of(Part::Kind kind, Description& course) {
    return kind == Part::Kind::Water ? course.course.water : course.course.out_of_bounds;
}

// Returns a name such as "Tee 3" or "Oak".
std::string name_of(const Part& part, const CourseDescription& course);

} // namespace updraft::editor
