// Finds the parts of a course.
#pragma once

#include "editor/commands.hpp"

#include <vector>

namespace updraft::editor {

// Where it is taken hold of. Empty if the course has no such part.
std::optional<glm::dvec2> place_of(const Part& part, const CourseDescription& course);

// All that can be taken hold of. An area offers its corners only while it is the selected one.
std::vector<Part> parts_of(const CourseDescription& course, const std::optional<Part>& selected);

template <class Description>
auto& areas_of(Part::Kind kind, Description& course) {
    return kind == Part::Kind::Water ? course.course.water : course.course.out_of_bounds;
}

// Such as "Tee 3" or "Oak".
std::string name_of(const Part& part, const CourseDescription& course);

} // namespace updraft::editor
